export interface Hunk {
  /** Where the header puts it in the old file, counted from 0. */
  start?: number;
  /** It has as many lines as its header says. */
  isCounted: boolean;
  /** Each with its sign, and with its line end unless the file has none there. */
  lines: string[];
}

const HEADER = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
/** Editors strip the space from an empty line of context. */
const BODY = /^(?:[-+ \\]|$)/;

/** The hunk whose header is at `at`, and the place after it. */
export function readHunk(lines: string[], at: number, { isGit }: { isGit: boolean }): [Hunk, number] {
  const [, line, oldCount = "1", newCount = "1"] = HEADER.exec(lines[at] ?? "") ?? [];
  const counted = line === undefined ? undefined : endByCounts(lines, at + 1, [+oldCount, +newCount], isGit);
  const end = counted ?? endByLooks(lines, at + 1);
  const body = lines.slice(at + 1, end);
  const hunk = {
    start: line === undefined ? undefined : +line - (oldCount === "0" ? 0 : 1),
    isCounted: counted !== undefined,
    lines: body.flatMap((text, index) =>
      text.startsWith("\\") ? [] : (text || " ") + (body[index + 1]?.startsWith("\\") ? "" : "\n"),
    ),
  };
  return [hunk, end];
}

/** The text of a hunk's lines that have one of `signs`. */
export function linesOf({ lines }: Hunk, signs: string): string[] {
  return lines.flatMap((line) => (signs.includes(line.charAt(0)) ? line.slice(1) : []));
}

export function isFileHeader(lines: string[], at: number): boolean {
  return ["--- ", "+++ ", "@@"].every((start, index) => lines[at + index]?.startsWith(start));
}

/** What `git format-patch` ends with. It looks like the removal of a line. */
export function isSignature(lines: string[], at: number): boolean {
  return lines[at] === "-- " && !/^(?:[-+ \\]|@@|diff |$)/.test(lines[at + 1] ?? "");
}

function endByCounts(lines: string[], start: number, counts: [number, number], isGit: boolean): number | undefined {
  let [old, added] = counts;
  let end = start;
  for (; old > 0 || added > 0 || lines[end]?.startsWith("\\"); end++) {
    const line = lines[end];
    if (line === undefined || !BODY.test(line) || (!isGit && isFileHeader(lines, end))) return undefined;
    if (!/^[+\\]/.test(line)) old--;
    if (!/^[-\\]/.test(line)) added--;
  }
  return old === 0 && added === 0 && endByLooks(lines, end) === end ? end : undefined;
}

function endByLooks(lines: string[], start: number): number {
  let end = start;
  while (end < lines.length && BODY.test(lines[end] ?? "") && !isFileHeader(lines, end) && !isSignature(lines, end))
    end++;
  while (end > start && lines[end - 1] === "") end--;
  return end;
}
