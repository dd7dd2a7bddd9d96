import { posix } from "node:path";
import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import { directoriesOf } from "./path.ts";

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

/** Neither a symlink, a submodule nor a directory. */
export function isRegular({ mode }: TreeEntry): boolean {
  return mode === MODES.file || mode === MODES.executable;
}

export interface Tree {
  /** What is at a path, if anything. */
  entryAt: (path: string) => Promise<TreeEntry | undefined>;
  /** For a path at which there is nothing: one whose last name differs only in case. */
  findTwin: (path: string) => Promise<string | undefined>;
}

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

/** Up to so many directories are read one by one, so that the size of the repository does not matter. */
const FEW_DIRECTORIES = 8;

interface Listing {
  entries: Map<string, Schemas["git-tree"]["tree"][number]>;
  /** Its paths, by their lower case. */
  folded: Map<string, string>;
  truncated: boolean;
}

/**
 * Reads the directories on the way to each path, once each. Where `expected` paths lie in many, the one directory that
 * holds them all is read with everything below it, if GitHub lists that much.
 */
export function openTree(github: Reader, repository: RepositoryName, treeish: string, expected: string[] = []): Tree {
  const listings = new Map<string, Promise<Listing>>();
  const directories = new Set(expected.flatMap(directoriesOf));
  const top = directories.size > FEW_DIRECTORIES ? commonDirectory(expected) : undefined;

  /** What is in `directory`, by its path from there. */
  async function list(directory: string, recursive: boolean): Promise<Listing | undefined> {
    const entry = await entryAt(directory);
    if (entry?.mode !== MODES.dir) return undefined;
    const key = `${entry.sha} ${recursive}`;
    const listing = listings.get(key) ?? readTree(github, repository, entry.sha, { recursive }).then(toListing);
    listings.set(key, listing);
    return listing;
  }

  async function entryAt(path: string): Promise<TreeEntry | undefined> {
    if (path === "" || path === ".") return { sha: treeish, mode: MODES.dir };
    if (top !== undefined && path.startsWith(top)) {
      const below = await list(top.slice(0, -1), true);
      const entry = below?.entries.get(path.slice(top.length));
      if (entry || !below?.truncated) return entry && { ...entry, mode: modeOf(entry) };
    }
    const listing = await list(posix.dirname(path), false);
    const entry = listing?.entries.get(posix.basename(path));
    if (entry || !listing?.truncated) return entry && { ...entry, mode: modeOf(entry) };
    throw new Failure("too_large", `The directory of ${path} has more entries than GitHub lists.`, {
      hint: "Use a clone for this.",
    });
  }

  async function findTwin(path: string): Promise<string | undefined> {
    const isBelowTop = top !== undefined && path.startsWith(top);
    const directory = isBelowTop ? top : path.slice(0, path.lastIndexOf("/") + 1);
    const listing = await list(directory.slice(0, -1), isBelowTop);
    const twin = listing?.folded.get(path.slice(directory.length).toLowerCase());
    return twin && directory + twin;
  }
  return { entryAt, findTwin };
}

function toListing({ tree, truncated }: Schemas["git-tree"]): Listing {
  return {
    entries: new Map(tree.map((entry) => [entry.path, entry])),
    folded: new Map(tree.map(({ path }) => [path.toLowerCase(), path])),
    truncated,
  };
}

/** With its closing slash, and empty for the root. */
function commonDirectory(paths: string[]): string {
  const common = directoriesOf(paths[0] ?? "").map((directory) => `${directory}/`);
  return (
    common
      .filter((directory) => paths.every((path) => path.startsWith(directory)))
      .toSorted()
      .at(-1) ?? ""
  );
}

/** Old repositories have modes such as 100664, which git treats as a plain file's. */
export function modeOf({ mode }: { mode: string }): Mode {
  return Object.values(MODES).find((known) => known === mode) ?? MODES.file;
}
