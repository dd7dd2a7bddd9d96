import type { Edit } from "@hubward/core";
import { Failure, invalidArguments, REDACTED } from "@hubward/core/internal";
import type { Redactor } from "../../result/redactor.ts";
import { requireCredentialsKept } from "../../result/write-back.ts";
import { allOrFaults } from "../shared/all-faults.ts";
import { applyEdits } from "../shared/edits.ts";
import type { Base } from "./base.ts";
import { blobSha, textOf } from "./blob.ts";
import { FEW_FILES } from "./blobs.ts";
import { type FileChange, type Version, versionOf } from "./file-change.ts";
import { type FileRequest, toBytes } from "./file-request.ts";
import { requireNoSlip } from "./path.ts";
import { MODES, type TreeEntry } from "./tree.ts";

/** What each request would do to the files as they are now. `restore` must name a commit by its SHA. */
export async function readRequested(requests: FileRequest[], base: Base, redactor: Redactor): Promise<FileChange[]> {
  if (requests.length > FEW_FILES) {
    const replaced = requests.map(async ({ path, from = path, bytes, edits, delete: deletes, isMovedAway }) => {
      const entry = await base.entryAt(from);
      return (bytes ? blobSha(bytes) !== entry?.sha : (edits ?? (deletes && !isMovedAway))) ? entry : undefined;
    });
    await base.prefetch(await Promise.all(replaced));
  }
  const vacated = new Set(requests.map(({ from }) => from));
  return allOrFaults(
    requests.map(async (request) => {
      const { path, from, restore } = request;
      if (restore !== undefined) return readRestored(path, restore, base);
      if (from !== undefined) return readMoved(request, from, vacated.has(path), base, redactor);
      return readChange(request, base, redactor);
    }),
  );
}

async function readChange(request: FileRequest, base: Base, redactor: Redactor): Promise<FileChange> {
  const { path } = request;
  // An edit needs the old text, which can be on its way while the tree is walked.
  const [entry, served] = await Promise.all([base.entryAt(path), request.edits && base.readPath(path)]);
  if (!entry) return { path, after: newFile(request) };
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
    const before = { ...entry, bytes: served && blobSha(served) === entry.sha ? served : await base.read(entry) };
    return { path, before, after: { ...kept, ...versionOf(edited(path, before.bytes, edits, redactor)) } };
  }
  if (!bytes) return { path, before: entry };
  const before = await base.readShown(entry);
  // The diff would not tell of a large or a binary file.
  if (bytes.includes(REDACTED))
    requireCredentialsKept((await base.read(before)).toString("latin1"), bytes.toString("latin1"), redactor);
  return { path, before, after: { ...kept, ...versionOf(bytes) } };
}

/** As `git mv` does, this overwrites nothing, unless that moves away too. */
async function readMoved(
  request: FileRequest,
  from: string,
  isVacated: boolean,
  base: Base,
  redactor: Redactor,
): Promise<FileChange> {
  const { path } = request;
  const [{ before: file, after }, there] = await Promise.all([
    readChange({ ...request, path: from }, base, redactor),
    base.entryAt(path),
  ]);
  if (!file) throw noSuchFile(from);
  const before = there?.mode === MODES.dir ? undefined : there;
  if (before && !isVacated) {
    throw new Failure("conflict", `${from} cannot be moved to ${path}, which exists already.`, {
      hint: "Choose another path, or delete that file in an earlier commit.",
    });
  }
  if (before) return { path, before, after };
  requireNoSlip(path);
  return { path, after, source: { path: from, file, isMoved: true } };
}

/** As `git restore --source` does, this removes a file that was not there then. */
async function readRestored(path: string, commit: string, base: Base): Promise<FileChange> {
  const entries = await Promise.all([base.entryAt(path), base.treeAt(commit).entryAt(path)]);
  const [before, after] = entries.map((entry) => (entry?.mode === MODES.dir ? undefined : entry));
  if (before ?? after) return { path, before, after, isTaken: true };
  throw entries.some(Boolean) ? isDirectory(path) : noSuchFile(`${path}, here or at ${commit}`);
}

function edited(path: string, bytes: Buffer, edits: Edit[], redactor: Redactor): Buffer {
  const text = textOf(bytes);
  if (text === undefined) throw invalidArguments(`${path} is not UTF-8 text`, "Replace it whole, as base64.");
  try {
    return toBytes(path, applyEdits(text, edits, { prose: false, redactor }));
  } catch (error) {
    if (!(error instanceof Failure) || error.code !== "invalid_arguments") throw error;
    throw invalidArguments(`In ${path}: ${error.message}`, error.hint);
  }
}

function newFile({ path, bytes, executable }: FileRequest): Version {
  if (!bytes) throw noSuchFile(path);
  requireNoSlip(path);
  return { ...versionOf(bytes), mode: executable ? MODES.executable : MODES.file };
}

function requireEditable(request: FileRequest, { mode }: TreeEntry): void {
  const { path, bytes, edits, executable } = request;
  if (mode === MODES.dir) throw isDirectory(path);
  if ((bytes ?? edits ?? executable) === undefined) return;
  if (mode === MODES.submodule) throw invalidArguments(`${path} is a submodule`, "Commit to its own repository.");
  if (mode === MODES.symlink && !request.allow_symlink_write) throw isSymlink(path);
}

/** Neither error quotes the present SHA, which would let a model overwrite what it has not read. */
function requireSeen({ path, bytes, sha, needsSha }: FileRequest, entry: TreeEntry): void {
  const hint = "Read it on this branch with `get_file_contents`, start from that content, and pass its `sha`.";
  if (bytes && needsSha && sha === undefined) throw new Failure("conflict", `${path} exists already.`, { hint });
  if (sha !== undefined && !entry.sha.startsWith(sha.toLowerCase()))
    throw new Failure("stale", `${path} is not the blob ${sha}: it has changed since it was read.`, { hint });
}

export function noSuchFile(place: string): Failure {
  return new Failure("not_found", `There is no file at ${place}.`, { hint: "Check the path and the branch." });
}

function isDirectory(path: string): Failure {
  return invalidArguments(`${path} is a directory`, "Name each file in it.");
}

export function isSymlink(path: string): Failure {
  return invalidArguments(
    `${path} is a symlink, so this would overwrite the link and not the file it leads to`,
    "Write to the `target` that `get_file_contents` gives. To point the link elsewhere, use `create_or_update_file` with `allow_symlink_write`.",
  );
}
