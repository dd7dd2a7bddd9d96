import { messageOf } from "../errors.ts";
import { Failure } from "../failure.ts";
import { invalidArguments } from "../validate.ts";
import { type BinaryPatch, decodeRows } from "./binary.ts";
import { type FileHeader, readHeader } from "./header.ts";
import { type Hunk, isFileHeader, isSignature, readHunk } from "./hunk.ts";

export interface FilePatch extends FileHeader {
  hunks: Hunk[];
  binary?: BinaryPatch;
}

/** GitHub's limit on one file is here the limit on all that a call's patch or edits may swell to. */
export const MAX_MADE_BYTES: number = 100 * 2 ** 20;

const GIT_HEADER =
  /^(?:(?:old|new|new file|deleted file) mode|(?:dis)?similarity index|(?:rename|copy) (?:from|to)|index|Binary files|---|\+\+\+) /;
const NEXT_COMMIT = /^(?:From|commit) [\da-f]{40}\b/;
/** Outside a commit's message, such a line is a change that would be lost in silence. */
const STRAY = /^(?:[-+]|@@|Binary files |diff --c)/;
/** The same before the first file, where a message could stand. */
const STRAY_IN_MESSAGE = /^(?:@@|Binary files .* differ$)/;
/** Where its counts do not say that a hunk has ended, any other line may be one of its own that lacks a sign. */
const AFTER_HUNK = /^(?:@@|-- |--- |diff |[Ii]ndex:? |Only in |```|~~~)/;

/**
 * The files of a patch, commit by commit. Libraries trust a hunk's counts and know no binary data, so the library reads
 * only the headers. Throws a `Failure`.
 */
export function parsePatch(text: string): FilePatch[][] {
  if (/\p{Surrogate}/u.test(text)) throw invalidArguments("`patch` is not valid Unicode");
  // Git ends its own lines with LF, so a patch with nothing but CRLF has been converted since.
  const lines = text.replace(/^\uFEFF/, "").split(/(?<!\r)\n/.test(text) ? "\n" : "\r\n");
  if (lines.at(-1) === "") lines.pop();
  const commits: FilePatch[][] = [[]];
  const room = { bytes: MAX_MADE_BYTES };
  let isMessage = true;
  for (let at = 0; at < lines.length;) {
    const line = lines[at] ?? "";
    if (line.startsWith("diff --git ") || isFileHeader(lines, at)) {
      const [file, end] = readFile(lines, at, room);
      commits.at(-1)?.push(file);
      [at, isMessage] = [end, false];
      continue;
    }
    if (NEXT_COMMIT.test(line)) commits.push([]);
    isMessage ||= NEXT_COMMIT.test(line) || isSignature(lines, at);
    if ((isMessage ? STRAY_IN_MESSAGE : STRAY).test(line)) throw malformed(at, "it is in no hunk of a file");
    at++;
  }
  if (commits.flat().length === 0) throw malformed(0, "no file's header follows");
  return commits;
}

function readFile(lines: string[], start: number, room: { bytes: number }): [FilePatch, number] {
  const isGit = lines[start]?.startsWith("diff") ?? false;
  let at = start + 1;
  while (GIT_HEADER.test(lines[at] ?? "")) at++;
  const header = located(start, () => readHeader(lines.slice(start, at).join("\n")));
  if (lines[at] === "GIT binary patch") {
    const [binary, end] = located(at, () => readBinary(lines, at + 1, room));
    // The block that leads back is not needed.
    const next = /^(?:literal|delta) /.test(lines[end + 1] ?? "") ? endOfRows(lines, end + 1) : end;
    return [{ ...header, isBinary: true, hunks: [], binary }, next];
  }
  const hunks: Hunk[] = [];
  while (lines[at]?.startsWith("@@")) {
    const [hunk, end] = readHunk(lines, at, { isGit });
    if (hunk.lines.length === 0) throw malformed(at, "the hunk is empty");
    hunks.push(hunk);
    for (at = end; lines[at] === "";) at++;
    const next = lines[at];
    if (!hunk.isCounted && next !== undefined && !AFTER_HUNK.test(next) && !NEXT_COMMIT.test(next))
      throw malformed(at, "it starts with neither a space, `+` nor `-`");
  }
  if (hunks.length === 0 && header.from === header.to && !header.newMode && !header.isBinary)
    throw malformed(start, "no hunk follows");
  return [{ ...header, hunks }, at];
}

function readBinary(lines: string[], at: number, room: { bytes: number }): [BinaryPatch, number] {
  const [, kind, size] = /^(literal|delta) (\d+)$/.exec(lines[at] ?? "") ?? [];
  if (size === undefined) throw new Error("no binary data follows");
  if ((room.bytes -= +size) < 0) throw tooMuchMade();
  const end = endOfRows(lines, at);
  return [{ isDelta: kind === "delta", data: decodeRows(lines.slice(at + 1, end), +size) }, end];
}

function endOfRows(lines: string[], at: number): number {
  const end = lines.indexOf("", at);
  return end < 0 ? lines.length : end;
}

export function tooMuchMade(): Failure {
  return new Failure("too_large", "This would make more than 100 MiB of content.", {
    hint: "Nothing was written. Use a clone for this.",
  });
}

function located<Value>(at: number, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw error instanceof Failure ? error : malformed(at, messageOf(error).replace(/\.$/, ""));
  }
}

function malformed(at: number, problem: string): Failure {
  return invalidArguments(
    `\`patch\` cannot be read at line ${at + 1}: ${problem}`,
    "Give it as `git diff --binary` does: `--- a/PATH`, `+++ b/PATH`, then hunks that begin with `@@`, in which every line starts with a space, `+` or `-`.",
  );
}
