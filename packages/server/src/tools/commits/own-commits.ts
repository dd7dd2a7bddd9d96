import type { RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import { cannotTell, readViewer } from "../shared/recovery.ts";

type Commit = Schemas["commit"];

const MAX_FIRST_COMMITS = 100;

interface Search {
  /** The branch's head before the interrupted attempt. An empty repository had none. */
  from: string | undefined;
  /** Its head now. */
  to: string;
  matches: (commit: Commit) => boolean | Promise<boolean>;
}

/** The first commit by the caller that a branch has gained and that `matches`, whatever was pushed on top of it. */
export async function findOwnCommit(
  github: Reader,
  repository: RepositoryName,
  { from, to, matches }: Search,
): Promise<Commit | undefined> {
  if (from === to) return undefined;
  const [viewer, { commits, doubt }] = await Promise.all([
    readViewer(github),
    readGained(github, repository, from, to),
  ]);
  for (const commit of commits) {
    // GitHub names no author whose address it does not know.
    const author = commit.author?.login ?? viewer;
    if (author === viewer && (await matches(commit))) return commit;
  }
  if (doubt) throw cannotTell(doubt);
  return undefined;
}

/** Oldest first, with the reason why a commit could be missing among them, if there is one. */
async function readGained(
  github: Reader,
  repository: RepositoryName,
  from: string | undefined,
  to: string,
): Promise<{ commits: Commit[]; doubt?: string }> {
  const tooMany = "the branch has gained too many commits since";
  if (from === undefined) {
    const route = "GET /repos/{owner}/{repo}/commits";
    const commits = await github.all(route, { ...repository, sha: to }, { limit: MAX_FIRST_COMMITS });
    return { commits: commits.toReversed(), doubt: commits.length === MAX_FIRST_COMMITS ? tooMany : undefined };
  }
  const { commits, ahead_by, behind_by } = await github.rest("GET /repos/{owner}/{repo}/compare/{basehead}", {
    ...repository,
    basehead: `${from}...${to}`,
  });
  if (behind_by > 0) return { commits, doubt: "the branch has been rewritten since" };
  return { commits, doubt: commits.length < ahead_by ? tooMany : undefined };
}
