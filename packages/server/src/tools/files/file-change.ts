import { blobSha } from "./blob.ts";
import type { TreeEntry } from "./tree.ts";

/** One side of a change. It has `bytes` only where they are written or shown. */
export interface Version extends TreeEntry {
  bytes?: Buffer;
  /** Known not to be text, without having been read. */
  isBinary?: boolean;
  /** GitHub may not have these bytes yet. */
  isNew?: boolean;
}

/** A side that is missing stands for a file that does not exist. */
export interface FileChange {
  path: string;
  before?: Version;
  after?: Version;
  /** What a new file is moved or copied from. The other end of a move is a change of its own. */
  source?: { path: string; file: Version; isMoved: boolean };
  /** It comes from another commit, so the call's arguments do not show it. */
  isTaken?: boolean;
}

export function isChanged({ before, after }: FileChange): boolean {
  return !isSameFile(before, after);
}

export function isSameFile(one: TreeEntry | undefined, other: TreeEntry | undefined): boolean {
  return one?.sha === other?.sha && one?.mode === other?.mode;
}

/** What the file is compared with. */
export function formerOf({ source, before }: FileChange): Version | undefined {
  return source?.file ?? before;
}

export function statusOf({ before, after, source }: FileChange): string {
  if (source) return source.isMoved ? "renamed" : "copied";
  return before ? (after ? "modified" : "removed") : "added";
}

/** `changes` as git lists them, with one entry for both ends of a move. */
export function listed(changes: FileChange[]): FileChange[] {
  const movedAway = new Set(changes.map(({ source }) => source?.isMoved && source.path));
  return changes.filter(({ path, after }) => after ?? !movedAway.has(path));
}

/** Gives each new file its source: the removed one that `renames` names for it, or else one with the same content. */
export function withMoves(changes: FileChange[], renames: ReadonlyMap<string, string> = new Map()): FileChange[] {
  const removed = new Map(changes.flatMap(({ path, before, after }) => (before && !after ? [[path, before]] : [])));
  for (const { source } of changes) if (source?.isMoved) removed.delete(source.path);
  const bySha = new Map([...removed].map(([path, { sha }]) => [sha, path]));
  return changes.map((change) => {
    const { before, after, source } = change;
    const path = before || !after || source ? undefined : (renames.get(change.path) ?? bySha.get(after.sha));
    const file = removed.get(path ?? "");
    if (path === undefined || !file) return change;
    removed.delete(path);
    return { ...change, source: { path, file, isMoved: true } };
  });
}

export function versionOf(bytes: Buffer): Omit<Version, "mode"> {
  return { sha: blobSha(bytes), size: bytes.length, bytes, isNew: true };
}
