import { posix } from "node:path";
import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";

export const MODES = {
  file: "100644",
  executable: "100755",
  symlink: "120000",
  submodule: "160000",
  dir: "040000",
} as const;

export type Mode = (typeof MODES)[keyof typeof MODES];

export interface TreeEntry {
  sha: string;
  mode: Mode;
  size?: number;
}

/** What is at a path, if anything. */
export type Tree = (path: string) => Promise<TreeEntry | undefined>;

export function readTree(
  github: Reader,
  repository: RepositoryName,
  treeish: string,
  { recursive = false } = {},
): Promise<Schemas["git-tree"]> {
  return github.rest("GET /repos/{owner}/{repo}/git/trees/{tree_sha}", {
    ...repository,
    tree_sha: treeish,
    // Any value turns it on, even "false".
    recursive: recursive ? "1" : undefined,
  });
}

/** Reads only the directories on the way to each path, once each, so the size of the repository does not matter. */
export function openTree(github: Reader, repository: RepositoryName, treeish: string): Tree {
  const listings = new Map<string, Promise<Schemas["git-tree"]>>();

  async function entryAt(path: string): Promise<TreeEntry | undefined> {
    if (path === "" || path === ".") return { sha: treeish, mode: MODES.dir };
    const parent = await entryAt(posix.dirname(path));
    if (parent?.mode !== MODES.dir) return undefined;
    const listing = listings.get(parent.sha) ?? readTree(github, repository, parent.sha);
    listings.set(parent.sha, listing);
    const { tree, truncated } = await listing;
    const name = posix.basename(path);
    const entry = tree.find((candidate) => candidate.path === name);
    if (entry) return { ...entry, mode: modeOf(entry) };
    if (!truncated) return undefined;
    throw new Failure("too_large", `The directory of ${path} has more entries than GitHub lists.`, {
      hint: "Use a clone for this.",
    });
  }
  return entryAt;
}

/** Old repositories have modes such as 100664, which git treats as a plain file's. */
function modeOf({ mode }: { mode: string }): Mode {
  return Object.values(MODES).find((known) => known === mode) ?? MODES.file;
}
