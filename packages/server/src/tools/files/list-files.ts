import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Context } from "../../operation.ts";
import { streamTree } from "./stream-tree.ts";
import { MODES, openTree, readTree } from "./tree.ts";

/** Linux has about a third as many. */
const MAX_FILES = 250_000;

/** A file, a symlink or a submodule. */
export interface TreeFile {
  path: string;
  sha: string;
  size: number;
  /** It is neither of the other two. */
  isRegular: boolean;
}

export interface CommitName extends RepositoryName {
  /** From `requireCommit`, since what is cached under it is given without asking GitHub. */
  sha: string;
}

/** All that is at or below `path`, in git's order. */
export async function listFiles(
  { github, openCache }: Pick<Context, "github" | "openCache">,
  { sha, ...repository }: CommitName,
  path = "",
): Promise<TreeFile[]> {
  const { listings } = await openCache();
  const commit = `${repository.owner}/${repository.repo}@${sha}:`.toLowerCase();
  const all = listings.get(commit);
  if (all) return path === "" ? all : all.filter((file) => file.path === path || file.path.startsWith(`${path}/`));
  const files = listings.get(commit + path) ?? (await readFiles(github, repository, sha, path));
  listings.set(commit + path, files);
  return files;
}

async function readFiles(github: Reader, repository: RepositoryName, commit: string, top: string): Promise<TreeFile[]> {
  const files: TreeFile[] = [];

  async function add(
    path: string,
    { sha, mode, size = 0 }: { sha: string; mode: string; size?: number },
  ): Promise<void> {
    const prefix = path && `${path}/`;
    if (mode !== MODES.dir) {
      if (files.push({ path, sha, size, isRegular: mode.startsWith("100") }) > MAX_FILES) throw tooMany(top);
      return;
    }
    const below = await streamTree(github, repository, sha);
    // GitHub cuts a long listing, so each directory in it is then listed by itself.
    const { tree, truncated } = below ? { tree: below, truncated: false } : await readTree(github, repository, sha);
    if (truncated) throw tooMany(top);
    for (const entry of tree) if (!below || entry.mode !== MODES.dir) await add(prefix + entry.path, entry);
  }

  const start = await openTree(github, repository, commit).entryAt(top);
  if (start) await add(top, start);
  return files;
}

function tooMany(path: string): Failure {
  return new Failure("too_large", `${path || "The repository"} has more files than the ${MAX_FILES} that are listed.`, {
    hint: "Name a directory in it.",
  });
}
