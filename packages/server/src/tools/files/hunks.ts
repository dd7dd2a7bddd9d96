import { Failure, type Hunk, invalidArguments, linesOf, REDACTED } from "@hubward/core/internal";
import type { Redactor } from "../../result/redactor.ts";
import { describeNearMiss } from "../shared/mismatch.ts";
import { splitLines } from "../shared/split-lines.ts";

/** Texts here have one character for each byte, so that a file in any encoding keeps the lines that no hunk touches. */
const toBytes = (text: string): string => Buffer.from(text).toString("latin1");
const BOM = toBytes("\uFEFF");
const MAX_PLACES_NAMED = 10;
/** The lines that may be compared for one file. Only one whose lines are nearly all alike needs more. */
const MAX_STEPS = 20_000_000;

interface Patching {
  path: string;
  /** The patch has all the marks of git's own, so its hunks are placed as `git apply` would. */
  isFromGit: boolean;
  /** It names this very file as what it was made from. */
  isSameBase: boolean;
  redactor: Redactor;
  warn: (message: string) => void;
}

/** The lines from `start` up to `end` give way to `text`. */
interface Splice {
  start: number;
  end: number;
  text: string;
}

/** `file` with every hunk applied. Throws if one fits nowhere, or if its place is in doubt. */
export function applyHunks(file: Buffer, given: Hunk[], patching: Patching): Buffer {
  const hunks = given.map((hunk) => ({ ...hunk, lines: hunk.lines.map(toBytes) }));
  const raw = file.toString("latin1");
  const isExact = patching.isFromGit && !patching.isSameBase;
  const [text, restore] = isExact ? [raw, String] : asPatchSees(raw, hunks);
  const lines = splitLines(text);
  const place = placerIn(lines, hunks, patching);
  const splices = hunks.map((hunk, index) => toSplice(hunk, place(hunk, index), lines));

  const parts: string[] = [];
  let done = 0;
  for (const { start, end, text: added } of splices.toSorted((a, b) => a.start - b.start)) {
    if (start < done) throw invalidArguments(`Two hunks for ${patching.path} change line ${start + 1}`);
    parts.push(lines.slice(done, start).join(""), added);
    done = end;
  }
  return Buffer.from(restore([...parts, ...lines.slice(done)].join("")), "latin1");
}

/** Models leave out a byte order mark, CRs and the lack of a last line end. The file keeps what its patch is silent on. */
function asPatchSees(text: string, hunks: Hunk[]): [string, (patched: string) => string] {
  const mentions = (test: (line: string) => boolean): boolean => hunks.some(({ lines }) => lines.some(test));
  const bom = text.startsWith(BOM) && !mentions((line) => line.startsWith(BOM, 1)) ? BOM : "";
  const isCrlf = text.includes("\r\n") && !/(?<!\r)\n/.test(text) && !mentions((line) => line.endsWith("\r\n"));
  const isOpen = text !== bom && !text.endsWith("\n") && !mentions((line) => !line.endsWith("\n"));
  const plain = (isCrlf ? text.replaceAll("\r\n", "\n") : text).slice(bom.length) + (isOpen ? "\n" : "");
  return [
    plain,
    (patched) => {
      const ended = isOpen ? patched.replace(/\n$/, "") : patched;
      return ended && bom + (isCrlf ? ended.replaceAll("\n", "\r\n") : ended);
    },
  ];
}

function placerIn(
  lines: string[],
  hunks: Hunk[],
  { path, isFromGit, redactor, warn }: Patching,
): (hunk: Hunk, index: number) => number {
  // A patch that was written from a read has a marker where the file has a credential.
  const isMasked = hunks.some((hunk) => linesOf(hunk, " -").some((line) => line.includes(REDACTED)));
  const shown = isMasked ? redactor.redact(lines) : lines;
  let steps = MAX_STEPS;
  let search: Search | undefined;

  return (hunk, index) => {
    const name = `Hunk ${index + 1} for ${path}`;
    const wanted = isMasked ? redactor.redact(linesOf(hunk, " -")) : linesOf(hunk, " -");
    if (wanted.length === 0 && lines.length > 0 && !isFromGit)
      throw invalidArguments(`${name} has no context to place it by`, "Give some unchanged lines around each change.");
    // Anywhere but at the end, a last line without a line end would run into the next.
    const endsFile = linesOf(hunk, "+").some((line) => !line.endsWith("\n"));
    const fits = (at: number): boolean =>
      (endsFile ? at + wanted.length === lines.length : at + wanted.length <= lines.length) &&
      (!isFromGit || isAnchored(hunk, at, lines.length - wanted.length)) &&
      wanted.every((line, row) => steps-- > 0 && shown[at + row] === line);
    const stated = wanted.length === 0 && lines.length === 0 ? 0 : (hunk.start ?? 0);
    if ((hunk.isCounted || lines.length === 0) && fits(stated)) return stated;

    const places = (search ??= searchIn(shown))(wanted).filter(fits);
    if (steps < 0)
      throw new Failure("too_large", `The hunks for ${path} take too long to place.`, { hint: "Give their lines." });
    // Of two that are as near, git takes the later.
    const [nearest] = places.toSorted((a, b) => Math.abs(a - stated) - Math.abs(b - stated) || b - a);
    if (nearest === undefined) throw fitsNowhere(name, redactor.redact(lines.join("")), wanted);
    if (places.length > 1) {
      const named = places.slice(0, MAX_PLACES_NAMED).map((at) => at + 1);
      const where = `${places.length} places, at lines ${named.join(", ")}`;
      if (!isFromGit)
        throw invalidArguments(`${name} fits in ${where}`, "Nothing was written. Give it more lines of context.");
      warn(`${name} fits in ${where}, and goes to line ${nearest + 1}.`);
    }
    return nearest;
  };
}

/** Git gives context on both sides of a change, so a hunk that lacks it on one side is at that end of its file. */
function isAnchored({ start, lines }: Hunk, at: number, last: number): boolean {
  if (!lines.some(isContext)) return true;
  return (start !== 0 || at === 0) && (isContext(lines.at(-1) ?? "") || at === last);
}

/** The places at which some lines may begin. */
type Search = (wanted: string[]) => number[];

function searchIn(lines: string[]): Search {
  const rows = new Map<string, number[]>();
  for (const [row, line] of lines.entries()) if (!rows.get(line)?.push(row)) rows.set(line, [row]);
  return (wanted) => {
    const each = wanted.map((line, row) => ({ row, places: rows.get(line) ?? [] }));
    const [rarest] = each.toSorted((a, b) => a.places.length - b.places.length);
    return rarest?.places.map((at) => at - rarest.row) ?? [];
  };
}

/** Outer context is left out, since neighbouring hunks may share it. Inner context comes from the file. */
function toSplice({ lines: rows }: Hunk, at: number, lines: string[]): Splice {
  const first = Math.max(
    0,
    rows.findIndex((row) => !isContext(row)),
  );
  const start = at + first;
  let [end, text] = [start, ""];
  for (const row of rows.slice(first, rows.findLastIndex((one) => !isContext(one)) + 1)) {
    if (row.startsWith("+")) text += row.slice(1);
    else if (isContext(row)) text += lines[end++];
    else end++;
  }
  return { start, end, text };
}

function isContext(row: string): boolean {
  return row.startsWith(" ");
}

function fitsNowhere(name: string, text: string, wanted: string[]): Failure {
  const present = new Set(splitLines(text));
  const absent = wanted.find((line) => !present.has(line))?.slice(0, 200);
  const missing = absent && `It has no line ${JSON.stringify(Buffer.from(absent, "latin1").toString())}`;
  const cause = absent && (describeNearMiss(text, wanted.join("")) ?? missing);
  return new Failure("conflict", `${name} does not fit the file.${cause ? ` ${cause}.` : ""}`, {
    hint: "Nothing was written. Read the file on this branch, and copy its lines exactly. The patch may have been applied already.",
  });
}
