import {
  applyDelta,
  type BinaryPatch,
  Failure,
  type FilePatch,
  invalidArguments,
  MAX_MADE_BYTES,
  parsePatch,
  tooMuchMade,
} from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { requireCredentialsKept, requireNoneRevealed } from "../../result/write-back.ts";
import type { Base } from "./base.ts";
import { type FileChange, type Version, versionOf } from "./file-change.ts";
import { applyHunks } from "./hunks.ts";
import { filePathOf, requireNoSlip } from "./path.ts";
import { isSymlink, noSuchFile } from "./requested-changes.ts";
import { type Mode, MODES } from "./tree.ts";

/** The files of a patch, commit by commit. */
export type Patch = FilePatch[][];

type Means = Pick<Context, "redactor" | "warn">;

/** A file as the patch has left it so far, and the path that it had at the start. */
interface Patched {
  file?: Version;
  origin?: string;
}

const SUBMODULE = /^Subproject commit ([\da-f]{40})\n$/;

export function toPatch(text: string): Patch {
  const clean = (path: string | undefined): string | undefined => (path === undefined ? undefined : filePathOf(path));
  return parsePatch(text).map((files) =>
    files.map((file) => ({ ...file, from: clean(file.from), to: clean(file.to) })),
  );
}

export function pathsOf(patch: Patch): string[] {
  return [...new Set(patch.flat().flatMap(({ from, to }) => [from ?? [], to ?? []].flat()))];
}

/** What the patch would do to the files as they are now. It may change one several times. */
export async function readPatched(patch: Patch, base: Base, means: Means): Promise<FileChange[]> {
  const entries = pathsOf(patch).map(async (path): Promise<[string, Patched]> => {
    const entry = await base.entryAt(path);
    return [path, entry && entry.mode !== MODES.dir ? { file: entry, origin: path } : {}];
  });
  const start = new Map(await Promise.all(entries));
  await base.prefetch(
    patch.flat().map(({ from = "", hunks }) => (hunks.length > 0 ? start.get(from)?.file : undefined)),
  );

  const files = new Map(start);
  let room = MAX_MADE_BYTES;
  for (const commit of patch) {
    // Within a commit, a copy is made of the file as it was before any change.
    const copied = commit.map(({ isCopy, from = "" }) => (isCopy ? files.get(from) : undefined));
    for (const [index, each] of commit.entries()) {
      const { from, to, isCopy } = each;
      const { file: old, origin } = copied[index] ?? files.get(from ?? "") ?? {};
      requirePlaces(each, old, files.get(to ?? "")?.file);
      const file = await readResult(each, old, base, means);
      if ((room -= file?.bytes?.length ?? 0) < 0) throw tooMuchMade();
      if (from !== undefined && !isCopy) files.set(from, {});
      if (to !== undefined) files.set(to, { file, origin });
    }
  }

  return [...files].flatMap(([path, { file: after, origin = path }]) => {
    const [before, file] = [start.get(path)?.file, start.get(origin)?.file];
    const isMoved = files.get(origin)?.origin !== origin;
    const source = file && !before ? { path: origin, file, isMoved } : undefined;
    return (before ?? after) ? { path, before, after, source } : [];
  });
}

function requirePlaces({ from, to, hunks, blobs }: FilePatch, old?: Version, occupant?: Version): void {
  // Not every program that writes patches says that a file is new.
  const startsEmpty = hunks.length === 1 && hunks[0]?.lines.every((line) => line.startsWith("+")) && !hunks[0].start;
  if (from !== undefined && !old && !(from === to && startsEmpty && !blobs)) throw noSuchFile(from);
  if (to !== undefined && to !== from && occupant) throw conflict(`The patch makes ${to}, which exists already.`);
  if (to !== undefined && !occupant && !blobs) requireNoSlip(to);
}

/** The file that one part of a patch makes of `old`, or nothing if it deletes it. */
async function readResult(
  patch: FilePatch,
  old: Version | undefined,
  base: Base,
  means: Means,
): Promise<Version | undefined> {
  const { from = "", to, hunks, binary, isBinary, blobs } = patch;
  const path = to ?? from;
  const mode = modeAfter(patch, old, path);
  const isSameBase = blobs !== undefined && (old?.sha.startsWith(blobs.old) ?? true);
  if (isBinary && blobs && !isSameBase) throw conflict(`${from} is not the binary file that the patch was made from.`);
  if (to === undefined && hunks.length === 0) {
    if (blobs && !isSameBase) throw conflict(`${from} has changed since the patch that deletes it was made.`);
    return undefined;
  }
  if (isBinary && !binary)
    throw invalidArguments(`The patch lacks the content of ${path}`, "Make it with `git diff --binary`.");
  if (hunks.length === 0 && !binary) return { ...(old ?? versionOf(Buffer.alloc(0))), mode };

  const before = await readContent(old, base);
  const isFromGit = blobs !== undefined && hunks.every(({ isCounted }) => isCounted);
  const after = binary
    ? fromBinary(binary, before, path, means)
    : applyHunks(before, hunks, { ...means, path, isFromGit, isSameBase });
  if (to === undefined) {
    if (after.length > 0) throw conflict(`${from} has lines that the patch which deletes it does not have.`);
    return undefined;
  }
  const texts = [before.toString("latin1"), after.toString("latin1"), means.redactor] as const;
  requireCredentialsKept(...texts);
  requireNoneRevealed(...texts);

  const file = mode === MODES.submodule ? toSubmodule(after, path) : { ...versionOf(after), mode };
  const isAsNamed = blobs !== undefined && file.sha.startsWith(blobs.new);
  if (binary && !isAsNamed) throw invalidArguments(`The patch's data for ${path} is not the blob that it names`);
  if (old && isSameBase && !isAsNamed)
    means.warn(`${path} does not come out as the blob that the patch names, so the patch may be incomplete.`);
  return file;
}

function modeAfter({ oldMode, newMode, hunks }: FilePatch, old: Version | undefined, path: string): Mode {
  const kindOf = (mode: string = MODES.file): string => mode.slice(0, 3);
  if (old && kindOf(old.mode) !== kindOf(oldMode) && (oldMode ?? hunks[0]))
    throw old.mode === MODES.symlink
      ? isSymlink(path)
      : conflict(`${path} is not the kind of file that the patch has.`);
  const mode = Object.values(MODES).find((known) => known === (newMode ?? old?.mode ?? MODES.file));
  if (!mode || mode === MODES.dir || (old && kindOf(old.mode) !== kindOf(mode)))
    throw invalidArguments(`${path} cannot be given the mode ${newMode}`);
  return mode;
}

/** Git's patches show a submodule as one line of text. */
async function readContent(file: Version | undefined, base: Base): Promise<Buffer> {
  if (file?.mode === MODES.submodule) return Buffer.from(`Subproject commit ${file.sha}\n`);
  return file ? base.read(file) : Buffer.alloc(0);
}

function toSubmodule(content: Buffer, path: string): Version {
  const [, sha] = SUBMODULE.exec(content.toString()) ?? [];
  if (!sha) throw invalidArguments(`The patch names no commit for the submodule ${path}`);
  return { sha, mode: MODES.submodule };
}

function fromBinary({ isDelta, data }: BinaryPatch, before: Buffer, path: string, { redactor }: Means): Buffer {
  if (!isDelta) return data;
  // A delta could copy a credential out letter by letter.
  if (redactor.find(before.toString("latin1")).length > 0)
    throw invalidArguments(`${path} holds a credential, so it takes no delta`, "Replace it whole, as base64.");
  try {
    return applyDelta(before, data, MAX_MADE_BYTES);
  } catch {
    throw invalidArguments(`The patch's delta for ${path} is damaged, or makes more than 100 MiB`);
  }
}

function conflict(message: string): Failure {
  return new Failure("conflict", message, {
    hint: "Nothing was written. Check the branch, and whether the patch has been applied already.",
  });
}
