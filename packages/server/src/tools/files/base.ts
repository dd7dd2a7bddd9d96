import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { readPath } from "./blob.ts";
import { type Blobs, FEW_FILES, openBlobs } from "./blobs.ts";
import type { Head } from "./branch.ts";
import { openTree, type Tree } from "./tree.ts";

/** The files that a commit starts from. */
export interface Base extends Tree, Blobs {
  /** Those of another commit. */
  treeAt: (commit: string) => Tree;
  /** A guess that may save a round trip. */
  readPath: (path: string) => Promise<Buffer | undefined>;
}

const NO_TREE: Tree = { entryAt: async () => undefined, findTwin: async () => undefined };

/** The files at `head`, of which those at `paths` will be wanted. An empty repository has none. */
export function openBase(github: Reader, repository: RepositoryName, head: Head | undefined, paths: string[]): Base {
  const trees = new Map<string, Tree>();
  function treeAt(treeish: string): Tree {
    const tree = trees.get(treeish) ?? openTree(github, repository, treeish, paths);
    trees.set(treeish, tree);
    return tree;
  }
  return {
    ...openBlobs(github, repository),
    ...(head ? treeAt(head.tree) : NO_TREE),
    treeAt,
    readPath: async (path) =>
      head && paths.length <= FEW_FILES ? readPath(github, { ...repository, path, ref: head.sha }) : undefined,
  };
}
