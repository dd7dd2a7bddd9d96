import { diffWordsWithSpace, parsePatch, type StructuredPatch } from "diff";

/** Finding the changed words of longer lines, or of more, would hold up the page. */
const [MAX_LINE_CHARACTERS, MAX_COMPARED_ROWS] = [300, 1000];

export interface Row {
  /** The whole line, with its sign. */
  text: string;
  before?: number;
  after?: number;
  /** `text` in parts, of which every second one differs from the line that it replaces or is replaced by. */
  parts?: string[];
}

export interface FileDiff {
  name?: string;
  /** What git says of the file as a whole, such as its new mode. */
  notes: string[];
  rows: Row[];
}

/** Every line of `diff` is among the notes or the rows, apart from the headers that only name a file. */
export function parseDiff(diff: string): FileDiff[] {
  // Not `^`, which also matches after a carriage return inside a line.
  return diff.split(/(?<=\n)(?=diff --git )/).map((section) => {
    const lines = section.replace(/\n$/, "").split("\n");
    const found = lines.findIndex((line) => line.startsWith("@@"));
    const start = found === -1 ? lines.length : found;
    const [head, body] = [lines.slice(0, start), lines.slice(start)];
    const name = nameOf(parseOne(`${head.join("\n")}\n`));
    if (name === undefined) return { notes: [], rows: lines.map((text) => ({ text })) };
    const notes = head.filter((line) => !/^(diff --git|index|---|\+\+\+) /.test(line));
    return { name, notes, rows: markWords(numbered(body, parseOne(section))) };
  });
}

/** Nothing for what is not the patch of exactly one file. Previews quote code in hunks that no tool could apply. */
function parseOne(text: string): StructuredPatch | undefined {
  try {
    const [file, ...others] = parsePatch(text);
    return others.length === 0 ? file : undefined;
  } catch {
    return undefined;
  }
}

function nameOf(file: StructuredPatch | undefined): string | undefined {
  return [file?.newFileName, file?.oldFileName].find((name) => name && name !== "/dev/null")?.replace(/^[ab]\//, "");
}

/** The parser passes over what it does not know, so its numbers count only if it has accounted for every line. */
function numbered(body: string[], file: StructuredPatch | undefined): Row[] {
  const numbers = (file?.hunks ?? []).flatMap(({ oldStart, newStart, lines }) => {
    let [before, after] = [oldStart, newStart];
    const own = lines.map((line) => ({
      before: /^[+\\]/.test(line) ? undefined : before++,
      after: /^[-\\]/.test(line) ? undefined : after++,
    }));
    return [{}, ...own];
  });
  return body.map((text, index) => ({ text, ...(numbers.length === body.length && numbers[index]) }));
}

/** Pairs each run of removed lines with the added lines after it, if they are as many. */
function markWords(rows: Row[]): Row[] {
  if (rows.length > MAX_COMPARED_ROWS) return rows;
  const signs = rows.map(({ text }) => text[0] ?? " ").join("");
  for (const { 1: removed = "", 2: added = "", index } of signs.matchAll(/(-+)(\++)/g)) {
    for (let at = index; removed.length === added.length && at < index + removed.length; at++) {
      const [old, now] = [rows[at], rows[at + removed.length]];
      if (old && now && [old, now].every(isPlain)) markPair(old, now);
    }
  }
  return rows;
}

/** Whether a character is invisible can depend on its neighbours, so only a line without any is cut up. */
function isPlain({ text }: Row): boolean {
  return text.length <= MAX_LINE_CHARACTERS && /^[\t -~]*$/.test(text);
}

function markPair(old: Row, now: Row): void {
  const changes = diffWordsWithSpace(old.text.slice(1), now.text.slice(1));
  const kept = changes.filter(({ added, removed }) => !added && !removed).map(({ value }) => value);
  // Marks on lines that have little in common are only noise.
  if (kept.join("").length * 2 < Math.min(old.text.length, now.text.length)) return;
  old.parts = [
    "-",
    "",
    ...changes.flatMap(({ value, added, removed }) => (added ? [] : removed ? ["", value] : [value, ""])),
  ];
  now.parts = [
    "+",
    "",
    ...changes.flatMap(({ value, added, removed }) => (removed ? [] : added ? ["", value] : [value, ""])),
  ];
}
