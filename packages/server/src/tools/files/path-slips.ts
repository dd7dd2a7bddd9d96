import type { Context } from "../../operation.ts";
import type { FileChange } from "./file-change.ts";
import { directoriesOf } from "./path.ts";
import { MODES, type Tree } from "./tree.ts";

/** Looking for a path elsewhere takes requests, and a commit's paths tend to share their slip. */
const MAX_SOUGHT = 3;
const MAX_PREFIX_DEPTH = 8;

/** Flags new files that were likely meant to replace, or to lie beside, those that exist. */
export async function warnOfPathSlips(changes: FileChange[], tree: Tree, warn: Context["warn"]): Promise<void> {
  // A commit that removes a file may be moving it.
  if (changes.some(({ after }) => !after)) return;
  const added = changes.filter(({ before }) => !before).map(({ path }) => path);
  const parts = await Promise.all(added.map((path) => findNewPart(path, tree)));
  for (const part of new Set(parts)) {
    const twin = await tree.findTwin(part);
    if (twin) warn(`${part} is made beside ${twin}, from which it differs only in case.`);
  }
  for (const path of added.filter((_, i) => !parts[i]?.includes("/")).slice(0, MAX_SOUGHT)) {
    const meant = await findWithoutPrefix(path, tree);
    if (meant) warn(`${path} is a new file, and ${meant} stays as it is. Paths start at the repository's root.`);
  }
}

/** The first directory on the way to a new file that does not exist, or else the file. */
async function findNewPart(path: string, { entryAt }: Tree): Promise<string> {
  for (const directory of directoriesOf(path)) if (!(await entryAt(directory))) return directory;
  return path;
}

/** `src/cart.js` for `home/me/app/src/cart.js`. A name alone, such as README.md, is in too many places to tell. */
async function findWithoutPrefix(path: string, { entryAt }: Tree): Promise<string | undefined> {
  for (const prefix of directoriesOf(path).slice(0, -1).slice(0, MAX_PREFIX_DEPTH)) {
    const rest = path.slice(prefix.length + 1);
    const entry = await entryAt(rest);
    if (entry && entry.mode !== MODES.dir) return rest;
  }
  return undefined;
}
