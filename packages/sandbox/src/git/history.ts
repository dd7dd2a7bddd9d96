import { type Commit, parseCommit, readCommit } from "./objects.ts";
import type { GitStore } from "./store.ts";
import { isValidPath } from "./trees.ts";

/** The commits that lead to `head`, newest first; with `path`, those that changed it. */
export function historyOf(git: GitStore, head: string, path?: string): Commit[] {
  if (path !== undefined && !isValidPath(path)) return [];
  return commitsListedBy(git, "--date-order", head, "--", ...(path === undefined ? [] : [path]));
}

/** The commits that `head` has and `base` lacks, oldest first. */
export function commitsBetween(git: GitStore, base: string, head: string): Commit[] {
  const commit = readCommit(git, head);
  if (commit.parents.length === 1 && commit.parents[0] === base) return [commit];
  return commitsListedBy(git, "--date-order", "--reverse", head, `^${base}`);
}

/** Absent for histories that have nothing in common. */
export function mergeBase(git: GitStore, a: string, b: string): string | undefined {
  if (a === b || readCommit(git, b).parents.includes(a)) return a;
  return git.attempt("merge-base", a, b).stdout.toString().trim() || undefined;
}

export function isAncestor(git: GitStore, ancestor: string, descendant: string): boolean {
  return mergeBase(git, ancestor, descendant) === ancestor;
}

function commitsListedBy(git: GitStore, ...args: string[]): Commit[] {
  const shas = git
    .ask("rev-list", ...args)
    .toString()
    .split("\n")
    .slice(0, -1);
  const objects = git.readAll(shas);
  return shas.map((sha) => parseCommit(objects.get(sha)));
}
