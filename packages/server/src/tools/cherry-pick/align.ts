import { Failure } from "@hubward/core/internal";
import { diffArrays } from "diff";

/** A line that is more common than this anchors nothing. */
const MAX_OCCURRENCES = 64;
/** The lines that one comparison may look at, and the edits that it may seek where none is an anchor. */
const MAX_STEPS = 20_000_000;
const MAX_EDITS = 4000;

/** One of the two texts: its lines as numbers, and which of them the other lacks. */
interface Side {
  lines: number[];
  changed: Uint8Array;
}

type Range = [start: number, end: number];

/**
 * For each line of `before`, its place in `after`, or -1. Whether two changes conflict depends on which of several equal
 * lines are paired, so this pairs them as `git merge` does: by histogram, and with each change slid to its last place.
 */
export function align(before: string[], after: string[]): Int32Array {
  const numbers = new Map<string, number>();
  const toSide = (lines: string[]): Side => ({
    lines: lines.map((line) => numbers.get(line) ?? numbers.set(line, numbers.size).size - 1),
    changed: new Uint8Array(lines.length).fill(1),
  });
  const [a, b] = [toSide(before), toSide(after)];
  markShared(a, b);
  slideChanges(a, b);
  slideChanges(b, a);
  let place = -1;
  return Int32Array.from(a.changed, (isChanged) => (isChanged ? -1 : (place = b.changed.indexOf(0, place + 1))));
}

function markShared(a: Side, b: Side): void {
  const share = (atA: number, atB: number, length: number): void => {
    a.changed.fill(0, atA, atA + length);
    b.changed.fill(0, atB, atB + length);
  };
  const budget = { steps: MAX_STEPS };
  const pending: [Range, Range][] = [];
  pending.push([
    [0, a.lines.length],
    [0, b.lines.length],
  ]);
  for (const [[startA, endA], [startB, endB]] of pending) {
    const [partA, partB] = [a.lines.slice(startA, endA), b.lines.slice(startB, endB)];
    const anchor = findAnchor(partA, partB, budget);
    if (anchor === "too common") {
      let [atA, atB] = [startA, startB];
      for (const { added, removed, count } of diffArrays(partA, partB, { maxEditLength: MAX_EDITS }) ?? giveUp()) {
        if (!added && !removed) share(atA, atB, count);
        if (!added) atA += count;
        if (!removed) atB += count;
      }
    } else if (anchor) {
      const [atA, atB] = [startA + anchor.a, startB + anchor.b];
      share(atA, atB, anchor.length);
      const earlier: [Range, Range] = [
        [startA, atA],
        [startB, atB],
      ];
      pending.push(earlier, [
        [atA + anchor.length, endA],
        [atB + anchor.length, endB],
      ]);
    }
  }
}

/** A run of lines that both texts have. */
interface Anchor {
  a: number;
  b: number;
  length: number;
  /** How often its rarest line is in `a`. */
  count: number;
}

/** The run with the rarest line, or else the longest. */
function findAnchor(a: number[], b: number[], budget: { steps: number }): Anchor | "too common" | undefined {
  const places = new Map<number | undefined, number[]>();
  for (const [at, line] of a.entries()) if (!places.get(line)?.push(at)) places.set(line, [at]);
  let best: Anchor = { a: 0, b: 0, length: 0, count: MAX_OCCURRENCES + 1 };
  budget.steps -= a.length + b.length;
  for (let atB = 0, next = 1; atB < b.length; atB = next++) {
    const candidates = places.get(b[atB]) ?? [];
    let covered = 0;
    for (const atA of candidates.length > best.count ? [] : candidates) {
      if (atA < covered) continue;
      let [back, on] = [0, 1];
      while (back < atA && a[atA - back - 1] === b[atB - back - 1]) back++;
      while (atA + on < a.length && a[atA + on] === b[atB + on]) on++;
      const run = a.slice(atA - back, atA + on);
      const count = run.reduce((least, line) => Math.min(least, places.get(line)?.length ?? 0), Infinity);
      if (run.length > best.length || count < best.count)
        best = { a: atA - back, b: atB - back, length: run.length, count };
      [covered, next] = [atA + on, Math.max(next, atB + on)];
      if ((budget.steps -= run.length) < 0) giveUp();
    }
  }
  if (best.count <= MAX_OCCURRENCES) return best;
  return b.some((line) => places.has(line)) ? "too common" : undefined;
}

/** Moves each run of changed lines as far down as equal lines allow, unless on the way it faces a change of `other`. */
function slideChanges({ lines, changed }: Side, other: Side): void {
  // A run's place is the number of unchanged lines before it, which both sides agree on.
  const faced = new Set<number>();
  other.changed.reduce((place, isChanged) => (isChanged ? (faced.add(place), place) : place + 1), 0);
  let [start, end, place] = [0, 0, 0];
  const up = (): boolean => {
    if (start === 0 || lines[start - 1] !== lines[end - 1]) return false;
    changed[--start] = 1;
    changed[--end] = 0;
    place--;
    while (changed[start - 1]) start--;
    return true;
  };
  const down = (): boolean => {
    if (end === lines.length || lines[start] !== lines[end]) return false;
    changed[start++] = 0;
    changed[end++] = 1;
    place++;
    while (changed[end]) end++;
    return true;
  };
  while ((start = changed.indexOf(1, end)) >= 0) {
    place += start - end;
    for (end = start; changed[end];) end++;
    let facesAny = false;
    // A run that has swallowed its neighbour may slide further.
    for (let size = 0; size !== end - start;) {
      size = end - start;
      while (up());
      facesAny = faced.has(place);
      while (down()) facesAny ||= faced.has(place);
    }
    if (facesAny) while (!faced.has(place) && up());
  }
}

function giveUp(): never {
  throw new Failure("too_large", "A file has too many changes on both sides to merge here.", {
    hint: "Nothing was written. Use a clone for this.",
  });
}
