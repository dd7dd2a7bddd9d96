import type { Context } from "../../operation.ts";
import { warnOfLoss } from "../shared/rewrite.ts";
import { textOf } from "./blob.ts";
import { type FileChange, formerOf } from "./file-change.ts";
import type { FileRequest } from "./file-request.ts";
import { MODES } from "./tree.ts";

/** Flags what a change does that its writer may not have meant, and that is easily missed in a diff. */
export function warnOfSurprises({ bytes, sha }: Partial<FileRequest>, change: FileChange, context: Context): void {
  const { path, after, isTaken } = change;
  if (isTaken) return;
  const before = formerOf(change);
  const { warn } = context;
  if (!before && sha !== undefined) warn(`\`sha\` was given, but ${path} is not on this branch, so it is created.`);
  if (before?.mode === MODES.executable && after?.mode === MODES.file) warn(`${path} stops being executable.`);
  if (bytes && isBase64(bytes) && !(before?.bytes && isBase64(before.bytes)))
    warn(`The content of ${path} looks like base64, and is committed as that text. \`encoding: "base64"\` decodes it.`);
  if (!before || !bytes || before.sha === after?.sha) return;
  if (!before.bytes && !before.isBinary)
    return warn(`${path} has ${before.size} bytes, too many to compare, and is replaced whole.`);

  const [from, to] = [before.bytes && textOf(before.bytes), textOf(bytes)];
  if (from === undefined) {
    if (to !== undefined) warn(`${path} is not UTF-8 text, but its replacement is. Bytes need \`encoding: "base64"\`.`);
    return;
  }
  if (to === undefined) return warn(`${path} is UTF-8 text, but its replacement is not.`);
  warnOfLoss(path, { before: from, after: to, prose: false }, context);
  if (from.includes("\r\n") && to.includes("\n") && !to.includes("\r\n")) warn(`${path} loses its CRLF line endings.`);
  if (from.startsWith("\uFEFF") && !to.startsWith("\uFEFF")) warn(`${path} loses its byte order mark.`);
}

/** A link reads like a one-line file in a diff, but leads whoever checks it out elsewhere. */
export function warnOfLinks(changes: FileChange[], warn: Context["warn"]): void {
  for (const { path, before, after } of changes)
    if (after?.mode === MODES.symlink && after.sha !== before?.sha) warn(`${path} is written as a symlink.`);
}

/** Words and hashes use the same letters, but a word decodes to no text, and a hash has one case. */
function isBase64(bytes: Buffer): boolean {
  if (!/^[A-Za-z\d+/=\r\n]{4,}$/.test(bytes.toString("latin1", 0, 1024))) return false;
  const spelt = bytes.toString("latin1").replaceAll(/[\r\n]/g, "");
  const decoded = Buffer.from(spelt, "base64");
  if (decoded.toString("base64") !== spelt) return false;
  const text = spelt.length >= 8 || spelt.endsWith("=") ? textOf(decoded) : undefined;
  if (text !== undefined && !/[^\P{Cc}\s]/u.test(text)) return true;
  const firstLine = bytes.toString("latin1", 0, 1024).split("\n", 1)[0] ?? "";
  return firstLine.length >= 40 && /[a-z]/.test(firstLine) && /[A-Z]/.test(firstLine);
}
