import { splitLines } from "../shared/split-lines.ts";
import { align } from "./align.ts";

/** Lines that the two sides have changed in different ways. */
export interface TextConflict {
  /** Where `ours` starts in our text, counted from 1. */
  line: number;
  base: string;
  ours: string;
  theirs: string;
}

/** The text with the changes of both sides, unless some of them overlap or touch. */
export function mergeTexts(base: string, ours: string, theirs: string): string | TextConflict[] {
  const [b, o, t] = [splitLines(base), splitLines(ours), splitLines(theirs)];
  const [inOurs, inTheirs] = [align(b, o), align(b, t)];
  const merged: string[] = [];
  const conflicts: TextConflict[] = [];
  let from = { b: 0, o: 0, t: 0 };
  for (let at = 0; at <= b.length; at++) {
    // Each part ends at a line that both sides have kept, or with the texts.
    const to = { o: inOurs[at] ?? o.length, t: inTheirs[at] ?? t.length };
    if (to.o < 0 || to.t < 0) continue;
    const part = {
      base: b.slice(from.b, at).join(""),
      ours: o.slice(from.o, to.o).join(""),
      theirs: t.slice(from.t, to.t).join(""),
    };
    const chosen = choose(part.base, part.ours, part.theirs);
    if (chosen === undefined) conflicts.push({ line: from.o + 1, ...part });
    else merged.push(chosen, b[at] ?? "");
    from = { b: at + 1, o: to.o + 1, t: to.t + 1 };
  }
  return conflicts.length > 0 ? conflicts : merged.join("");
}

/** The side that has changed, or nothing if both have and they disagree. */
export function choose<Value>(base: Value | undefined, ours: Value, theirs: Value): Value | undefined {
  if (ours === theirs || theirs === base) return ours;
  return ours === base ? theirs : undefined;
}
