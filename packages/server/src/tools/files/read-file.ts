import type { GetFileContentsOutput } from "@hubward/core";
import { invalidArguments, REDACTED, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { ReadResult, Context } from "../../operation.ts";
import { blobSha, MIB, readBlob, textOf } from "./blob.ts";
import { isRange, type LineRange, takeLines } from "./lines.ts";
import { MODES, openTree } from "./tree.ts";

export interface Location {
  repository: RepositoryName;
  path: string;
  /** A commit or a full ref; without one, the head of the default branch. */
  ref?: string;
}

export type Contents = Schemas["content-tree"];
type File = ReadResult<Extract<GetFileContentsOutput, { type: string }>> & { content?: string };

/** The kinds of image that models take. */
const IMAGE_TYPES = new Set(["image/png", "image/jpeg", "image/gif", "image/webp"]);
const LFS_POINTER = "version https://git-lfs.github.com/spec/";

export function readContents(github: Reader, { repository, ...place }: Location): Promise<Contents> {
  const accept = "application/vnd.github.object+json";
  return github.rest("GET /repos/{owner}/{repo}/contents/{path}", { ...repository, ...place }, { accept });
}

export async function readFile(
  contents: Contents,
  location: Location,
  range: LineRange,
  context: Context,
): Promise<File> {
  const { content: _content, encoding: _encoding, ...facts } = contents;
  if (facts.type !== "file") return { ...facts, size: undefined };
  const { bytes, target } = await readBytes(contents, location, context);
  const file = target === undefined ? facts : { ...facts, type: "symlink", target };
  if (!bytes) return file;

  const text = textOf(bytes);
  if (text?.startsWith(LFS_POINTER)) context.warn("This is a Git LFS pointer, not the file that it stands for.");
  if (text !== undefined)
    return { ...file, ...(isRange(range) ? takeLines(context.redactor.redact(text), range) : { content: text }) };
  if (isRange(range))
    throw invalidArguments(`${location.path} is not UTF-8 text, so it has no lines`, "Leave out the line range.");

  const { fileTypeFromBuffer } = await import("file-type");
  const mimeType = (await fileTypeFromBuffer(bytes))?.mime;
  return mimeType !== undefined && IMAGE_TYPES.has(mimeType) && bytes.length <= MIB
    ? { ...file, mimeType, image: { data: bytes.toString("base64"), mimeType } }
    : { ...file, mimeType, encoding: "base64", content: redactBytes(bytes, context).toString("base64") };
}

/** A file in Latin-1, or a binary one, has its credentials in plain ASCII, which base64 would hide from redaction. */
function redactBytes(bytes: Buffer, { redactor, warn }: Context): Buffer {
  const text = bytes.toString("latin1");
  const shown = redactor.redact(text);
  if (shown === text) return bytes;
  warn(`These are not the file's exact bytes: ${REDACTED} stands for each credential in it.`);
  return Buffer.from(shown, "latin1");
}

/** GitHub leaves out the content of a large file, and follows a symlink without saying so. The SHA shows both. */
async function readBytes(
  { content = "", encoding, sha }: Contents,
  { repository, path, ref = "HEAD" }: Location,
  { github }: Context,
): Promise<{ bytes?: Buffer; target?: string }> {
  const served = Buffer.from(content, "base64");
  if (blobSha(served) === sha) return { bytes: served };
  const entry = await openTree(github, repository, ref).entryAt(path);
  if (entry?.mode !== MODES.symlink && encoding === "base64") return { bytes: served };
  const blob = await readBlob(github, repository, sha);
  if (entry?.mode !== MODES.symlink) return { bytes: blob };
  return { bytes: encoding === "base64" ? served : undefined, target: blob.toString() };
}
