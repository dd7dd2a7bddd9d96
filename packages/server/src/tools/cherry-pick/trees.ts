import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Version } from "../files/file-change.ts";
import { modeOf, MODES, readTree } from "../files/tree.ts";

/** Past so many directories that differ side by side, each is read with all that is below it. */
const FEW_DIRECTORIES = 4;

/** A tree's files by path. A directory that is the same in all the trees being compared stands as one entry. */
export type Files = Map<string, Version>;

/** Reads only where the trees differ, so that the size of the repository matters little. `undefined` is the empty tree. */
export async function readDiffering(
  github: Reader,
  repository: RepositoryName,
  roots: (string | undefined)[],
): Promise<Files[]> {
  const listings = new Map<string, Promise<Files>>();

  async function fetchListing(sha: string, recursive: boolean): Promise<Files> {
    const { tree, truncated } = await readTree(github, repository, sha, { recursive });
    if (truncated && recursive) return fetchListing(sha, false);
    if (truncated)
      throw new Failure("too_large", "A directory has more entries than GitHub lists.", { hint: "Use a clone." });
    const directories = new Map<string, Files>([["", new Map()]]);
    for (const { path, type, sha: own } of tree) {
      if (type !== "tree" || !recursive) continue;
      const files: Files = new Map();
      directories.set(`${path}/`, files);
      listings.set(own, Promise.resolve(files));
    }
    for (const entry of tree) {
      const cut = entry.path.lastIndexOf("/") + 1;
      const file = { sha: entry.sha, size: entry.size, mode: modeOf(entry) };
      directories.get(entry.path.slice(0, cut))?.set(entry.path.slice(cut), file);
    }
    return directories.get("") ?? new Map();
  }

  function list(sha: string, recursive: boolean): Promise<Files> {
    const listing = listings.get(sha) ?? fetchListing(sha, recursive);
    listings.set(sha, listing);
    return listing;
  }

  const found = roots.map((): Files => new Map());
  async function walk(prefix: string, shas: (string | undefined)[], recursive: boolean): Promise<void> {
    const sides = await Promise.all(shas.map(async (sha) => (sha === undefined ? undefined : list(sha, recursive))));
    const differing: [string, (string | undefined)[]][] = [];
    for (const name of new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]))) {
      const entries = sides.map((side) => side?.get(name));
      const below = entries.map((entry) => (entry?.mode === MODES.dir ? entry.sha : undefined));
      const differs = new Set(below).size > 1;
      if (differs) differing.push([`${prefix}${name}/`, below]);
      for (const [index, entry] of entries.entries())
        if (entry && !(differs && below[index])) found[index]?.set(prefix + name, entry);
    }
    await Promise.all(differing.map(([path, below]) => walk(path, below, differing.length > FEW_DIRECTORIES)));
  }
  await walk("", roots, false);
  return found;
}
