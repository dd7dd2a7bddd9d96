import { FILE_HEADERS_ONLY, formatPatch, structuredPatch, type StructuredPatchHunk } from "diff";

/** Past this many changed lines a diff takes too long to find and is no help to read. */
const MAX_EDITS = 2000;
/** The library makes several objects for each line, so longer texts are compared in parts. */
const MAX_LINES = 20_000;
/** The unchanged lines at whose middle two texts are parted. They leave each side more than its context. */
const SHARED_LINES = 16;
/** Where to look for such lines, as shares of the text. */
const PLACES = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];
const CHUNK_LENGTH = 64 * 1024;

/** A unified diff of one text. `undefined` stands for a file that does not exist. */
export function textDiff(
  name: string,
  before: string | undefined,
  after: string | undefined,
  oldName: string = name,
): string {
  const oldFileName = before === undefined ? "/dev/null" : `a/${oldName}`;
  const newFileName = after === undefined ? "/dev/null" : `b/${name}`;
  const hunks = findHunks(before ?? "", after ?? "");
  if (!hunks)
    return `--- ${oldFileName}\n+++ ${newFileName}\n@@ replaced whole @@\n${signed("+", after)}${signed("-", before)}`;
  return formatPatch(
    { oldFileName, newFileName, oldHeader: undefined, newHeader: undefined, hunks },
    FILE_HEADERS_ONLY,
  );
}

/** Nothing if too much differs. */
function findHunks(before: string, after: string): StructuredPatchHunk[] | undefined {
  if (before === after) return [];
  const [oldLines, newLines] = [countLines(before), countLines(after)];
  if (Math.abs(oldLines - newLines) > MAX_EDITS) return undefined;
  if (oldLines <= MAX_LINES)
    return structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MAX_EDITS })?.hunks;

  const cuts = findCuts(before, after);
  if (!cuts) return undefined;
  const [oldHead, newHead] = [before.slice(0, cuts[0]), after.slice(0, cuts[1])];
  const first = findHunks(oldHead, newHead);
  const second = first && findHunks(before.slice(cuts[0]), after.slice(cuts[1]));
  if (!second) return undefined;
  const [oldShift, newShift] = second.length > 0 ? [countLines(oldHead), countLines(newHead)] : [0, 0];
  return [
    ...first,
    ...second.map((hunk) => ({ ...hunk, oldStart: hunk.oldStart + oldShift, newStart: hunk.newStart + newShift })),
  ];
}

/** An offset in each text, amid lines that both have. */
function findCuts(before: string, after: string): [number, number] | undefined {
  for (const place of PLACES) {
    const start = skipLines(before, Math.floor(before.length * place), 1) - 1;
    const middle = skipLines(before, start + 1, SHARED_LINES / 2);
    const end = skipLines(before, middle, SHARED_LINES / 2);
    if (end === before.length) continue;
    const shared = before.slice(start, end);
    const [nearest] = [after.indexOf(shared, start), after.lastIndexOf(shared, start)]
      .filter((at) => at >= 0)
      .toSorted((a, b) => Math.abs(a - start) - Math.abs(b - start));
    if (nearest !== undefined) return [middle, nearest + middle - start];
  }
  return undefined;
}

function skipLines(text: string, from: number, count: number): number {
  let at = from;
  for (let i = 0; i < count; i++) at = text.indexOf("\n", at) + 1 || text.length;
  return at;
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** In chunks, since until it is joined each line takes many times its own size. */
function signed(sign: string, text = ""): string {
  if (text === "") return "";
  const lines = text.endsWith("\n") ? text.slice(0, -1) : text;
  const chunks = [sign];
  for (let at = 0; at < lines.length; at += CHUNK_LENGTH)
    chunks.push(
      lines
        .slice(at, at + CHUNK_LENGTH)
        .split("\n")
        .join(`\n${sign}`),
    );
  return [...chunks, "\n"].join("");
}
