import { type Commit, readCommit } from "./objects.ts";
import type { GitStore } from "./store.ts";
import { isValidPath } from "./trees.ts";

export interface BlameRange {
  startingLine: number;
  endingLine: number;
  commit: Commit;
}

/** Runs of lines by the commit that last changed them, from the top. What is not a file has none. */
export function blame(git: GitStore, head: string, path: string): BlameRange[] {
  if (!isValidPath(path)) return [];
  const report = git.attempt("blame", "--porcelain", head, "--", path).stdout.toString();
  return [...report.matchAll(/(?<=^|\n)([0-9a-f]{40}) \d+ (\d+) (\d+)\n/g)].map(([, sha = "", line, count]) => ({
    startingLine: Number(line),
    endingLine: Number(line) + Number(count) - 1,
    commit: readCommit(git, sha),
  }));
}
