import { posix } from "node:path";
import { readBlob } from "../../git/objects.ts";
import { type Entry, entryAt, type ListedEntry, listTree, MODES } from "../../git/trees.ts";
import type { Repository } from "../../world/repositories.ts";

/** A repository as it is at one commit. */
export interface Snapshot {
  repository: Repository;
  /** The name that the request gave the commit. */
  ref: string;
  tree: string;
}

export function isFile(entry: Entry | undefined): boolean {
  return entry?.mode === MODES.file || entry?.mode === MODES.executable;
}

/** The ordinary file that the symlink at `path` leads to, if it stays inside the repository. */
export function followLink({ repository: { git }, tree }: Snapshot, path: string, link: Entry): Entry | undefined {
  const target = readBlob(git, link.sha).toString();
  const entry = posix.isAbsolute(target) ? undefined : entryAt(git, tree, posix.join(posix.dirname(path), target));
  return isFile(entry) ? entry : undefined;
}

export function submoduleUrl({ repository: { git }, tree }: Snapshot, path: string): string {
  const file = entryAt(git, tree, ".gitmodules");
  const sections = file && isFile(file) ? readBlob(git, file.sha).toString().split("[submodule") : [];
  const section = sections.find((text) => /^\s*path\s*=\s*(.*?)\s*$/m.exec(text)?.[1] === path);
  return /^\s*url\s*=\s*(\S+)/m.exec(section ?? "")?.[1] ?? "";
}

export function findReadme({ git }: Repository, tree: string): ListedEntry | undefined {
  return listTree(git, tree).find((entry) => isFile(entry) && /^readme(\.|$)/i.test(entry.path));
}
