import { invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { FileChange } from "./file-change.ts";
import { directoriesOf } from "./path.ts";
import { MODES, readTree, type Tree } from "./tree.ts";

/** GitHub would let a new file, or its directory, replace whatever is in the way. Only what the commit removes may be. */
export async function requireRoom(
  github: Reader,
  repository: RepositoryName,
  { entryAt }: Tree,
  changes: FileChange[],
): Promise<void> {
  const staying = new Map(changes.map(({ path, after }) => [path, after !== undefined]));
  async function isEmptied(path: string, sha: string): Promise<boolean> {
    const { tree, truncated } = await readTree(github, repository, sha, { recursive: true });
    return !truncated && tree.every((entry) => entry.type === "tree" || staying.get(`${path}/${entry.path}`) === false);
  }
  const added = changes.filter(({ before, after }) => after && !before).map(({ path }) => path);
  await Promise.all([
    ...[...new Set(added.flatMap(directoriesOf))].map(async (directory) => {
      const isFile = staying.get(directory) ?? ((await entryAt(directory))?.mode ?? MODES.dir) !== MODES.dir;
      if (isFile) throw invalidArguments(`${directory} is not a directory`, "Check the path.");
    }),
    ...added.map(async (path) => {
      const entry = await entryAt(path);
      if (entry && !(await isEmptied(path, entry.sha)))
        throw invalidArguments(`${path} is a directory`, "Give the file's whole path.");
    }),
  ]);
}

/** Whether a file takes the place of a directory, or the other way round. */
export function swapsKinds(changes: FileChange[]): boolean {
  const paths = new Set(changes.map(({ path }) => path));
  return [...paths].flatMap(directoriesOf).some((directory) => paths.has(directory));
}
