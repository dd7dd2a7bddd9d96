import type { Edit } from "@hubward/core";
import { Failure, invalidArguments, REDACTED } from "@hubward/core/internal";
import type { Redactor } from "../../result/redactor.ts";
import { requireCredentialsKept } from "../../result/write-back.ts";
import { applyEdits } from "../shared/edits.ts";
import type { BlobText } from "./blob-texts.ts";
import { blobSha, MIB, textOf } from "./blob.ts";
import { type FileRequest, toBytes } from "./file-request.ts";
import { directoriesOf, requireNoSlip } from "./path.ts";
import { MODES, type Tree, type TreeEntry } from "./tree.ts";

/** One side of a change. It has `bytes` only where they are written or shown. */
export interface Version extends TreeEntry {
  bytes?: Buffer;
  /** Known not to be text, without having been read. */
  isBinary?: boolean;
}

/** A side that is missing stands for a file that does not exist. */
export interface FileChange {
  path: string;
  before?: Version;
  after?: Version;
}

/** The files that a commit starts from. */
export interface Base extends Tree {
  /** What is at a path at another commit. */
  entryAtRef: (ref: string, path: string) => ReturnType<Tree["entryAt"]>;
  read: (sha: string) => Promise<Buffer>;
  /** The same, where knowing that a file is binary will do. */
  readText: (sha: string) => Promise<BlobText>;
  /** A guess that may save a round trip. */
  readPath: (path: string) => Promise<Buffer | undefined>;
}

/** What the request would do to the file as it is now. */
export async function toFileChange(request: FileRequest, base: Base, redactor: Redactor): Promise<FileChange> {
  const { path, restore } = request;
  if (restore !== undefined) return restored(request, restore, base);
  // An edit needs the old text, which can be on its way while the tree is walked.
  const [entry, served] = await Promise.all([base.entryAt(path), request.edits && base.readPath(path)]);
  if (!entry) return { path, after: await newFile(request, base) };
  requireEditable(request, entry);

  const { bytes, edits, executable } = request;
  const kept = { ...entry, mode: executable === undefined ? entry.mode : MODES[executable ? "executable" : "file"] };
  const isSame = bytes ? blobSha(bytes) === entry.sha : !edits && !request.delete;
  if (isSame) return { path, before: entry, after: kept };
  requireSeen(request, entry);
  if (bytes?.length === 0 && executable !== undefined) {
    throw invalidArguments(
      `For ${path}, it is unclear whether the empty \`content\` is meant`,
      "Leave out `content` to change only the mode, or `executable` to empty the file.",
    );
  }

  if (edits) {
    const before = { ...entry, bytes: served && blobSha(served) === entry.sha ? served : await base.read(entry.sha) };
    return { path, before, after: { ...kept, ...versionOf(edited(path, before.bytes, edits, redactor)) } };
  }
  const before = await readShown(entry, base);
  if (bytes?.includes(REDACTED)) {
    // The diff would not tell of a large or a binary file.
    const old = before.bytes ?? (await base.read(entry.sha));
    requireCredentialsKept(old.toString("latin1"), bytes.toString("latin1"), redactor);
  }
  return { path, before, after: bytes && { ...kept, ...versionOf(bytes) } };
}

/** As `git restore --source` does, this removes a file that was not there then. */
async function restored({ path, executable }: FileRequest, ref: string, base: Base): Promise<FileChange> {
  const [now, then] = await Promise.all([base.entryAt(path), base.entryAtRef(ref, path)]);
  if (now?.mode === MODES.dir || then?.mode === MODES.dir)
    throw invalidArguments(`${path} is a directory`, "Name each file in it.");
  if (!now && !then)
    throw new Failure("not_found", `There is no file at ${path}, here or at ${ref}.`, { hint: "Check the path." });
  if (executable !== undefined) throw invalidArguments(`For ${path}, \`restore\` decides the mode too`);
  if (now?.sha === then?.sha) return { path, before: now, after: then };
  if (!now) await requireRoom(path, base);
  const [before, after] = await Promise.all([now && readShown(now, base), then && readShown(then, base)]);
  return { path, before, after };
}

/** `entry` with as much of its content as a preview shows. */
async function readShown(entry: TreeEntry, base: Base): Promise<Version> {
  const text = isShown(entry) ? await base.readText(entry.sha) : undefined;
  return text === "binary" ? { ...entry, isBinary: true } : { ...entry, bytes: text };
}

/** Whether a preview shows what the file held. */
export function isShown({ size }: TreeEntry): boolean {
  return size !== undefined && size <= MIB;
}

export function isChanged({ before, after }: FileChange): boolean {
  return before?.sha !== after?.sha || before?.mode !== after?.mode;
}

export function statusOf({ before, after }: FileChange): "added" | "modified" | "removed" {
  return before ? (after ? "modified" : "removed") : "added";
}

function versionOf(bytes: Buffer): Omit<Version, "mode"> {
  return { sha: blobSha(bytes), size: bytes.length, bytes };
}

function edited(path: string, bytes: Buffer, edits: Edit[], redactor: Redactor): Buffer {
  const text = textOf(bytes);
  if (text === undefined) throw invalidArguments(`${path} is not UTF-8 text`, "Replace it whole, as base64.");
  try {
    return toBytes(path, applyEdits(text, edits, { prose: false, redactor }));
  } catch (error) {
    throw error instanceof Failure ? invalidArguments(`In ${path}: ${error.message}`, error.hint) : error;
  }
}

async function newFile({ path, bytes, executable }: FileRequest, base: Base): Promise<Version> {
  if (!bytes)
    throw new Failure("not_found", `There is no file at ${path}.`, { hint: "Check the path and the branch." });
  requireNoSlip(path);
  await requireRoom(path, base);
  return { ...versionOf(bytes), mode: executable ? MODES.executable : MODES.file };
}

/** GitHub would put a directory in the place of whatever is in the way. */
async function requireRoom(path: string, base: Base): Promise<void> {
  for (const directory of directoriesOf(path)) {
    const entry = await base.entryAt(directory);
    if (entry && entry.mode !== MODES.dir) throw invalidArguments(`${directory} is not a directory`, "Check the path.");
  }
}

function requireEditable(request: FileRequest, { mode }: TreeEntry): void {
  const { path } = request;
  if (mode === MODES.dir) throw invalidArguments(`${path} is a directory`, "Name each file in it.");
  if (request.delete) return;
  if (mode === MODES.submodule) throw invalidArguments(`${path} is a submodule`, "Commit to its own repository.");
  if (mode === MODES.symlink && !request.allow_symlink_write) {
    throw invalidArguments(
      `${path} is a symlink, so this would overwrite the link and not the file it leads to`,
      "Write to the `target` that `get_file_contents` gives. To point the link elsewhere, use `create_or_update_file` with `allow_symlink_write`.",
    );
  }
}

/** Neither error quotes the present SHA, which would let a model overwrite what it has not read. */
function requireSeen({ path, bytes, sha, needsSha }: FileRequest, entry: TreeEntry): void {
  const hint = "Read it on this branch with `get_file_contents`, start from that content, and pass its `sha`.";
  if (bytes && needsSha && sha === undefined) throw new Failure("conflict", `${path} exists already.`, { hint });
  if (sha !== undefined && !entry.sha.startsWith(sha.toLowerCase()))
    throw new Failure("stale", `${path} is not the blob ${sha}: it has changed since it was read.`, { hint });
}
