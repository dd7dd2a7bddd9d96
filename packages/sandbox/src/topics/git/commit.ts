import { type Commit, readCommit, type Signature, writeCommit } from "../../git/objects.ts";
import { type Changes, editTree, EMPTY_TREE } from "../../git/trees.ts";
import type { Repository } from "../../world/repositories.ts";

export interface NewCommit {
  /** Absent for a repository's first commit. */
  parent: string | undefined;
  changes: Changes;
  message: string;
  author: Signature;
  committer?: Signature;
}

/** Writes a commit that is on no branch yet. */
export function commitChanges(
  repository: Repository,
  { parent, changes, message, author, committer = author }: NewCommit,
): Commit {
  const tree = editTree(repository.git, treeOf(repository, parent), changes);
  return writeCommit(repository.git, {
    tree,
    parents: parent === undefined ? [] : [parent],
    author,
    committer,
    message,
  });
}

export function treeOf({ git }: Repository, commit: string | undefined): string {
  return commit === undefined ? EMPTY_TREE : readCommit(git, commit).tree;
}
