import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import { readRulesAgainstCommit, readRulesetsAgainst } from "../commits/bypass.ts";
import { branchUrl } from "../commits/refs.ts";
import { writableRepository } from "../repositories/repository.ts";
import { ifExists } from "../shared/found.ts";

export interface Head {
  sha: string;
  tree: string;
}

/** Where a commit goes. */
export interface Branch {
  repository: RepositoryName;
  name: string;
  exists: boolean;
  /** Its page, if it exists. */
  url?: string;
  defaultBranch: string;
  /** Those that a commit to it would skip. */
  rules: string[];
  /** The commit to build on: for a new branch the default one's, and in an empty repository none. */
  head?: Head;
}

export async function readBranch(github: Reader, repository: RepositoryName, name: string): Promise<Branch> {
  const read = (branch: string): Promise<Schemas["branch-with-protection"] | undefined> =>
    ifExists(github.rest("GET /repos/{owner}/{repo}/branches/{branch}", { ...repository, branch }));
  const [{ default_branch, html_url }, own] = await Promise.all([writableRepository(github, repository), read(name)]);
  // GitHub answers for an old name with the renamed branch.
  if (own && own.name !== name) {
    throw new Failure("not_found", `The branch ${name} is now called ${own.name}.`, { hint: "Use its present name." });
  }
  const [start, rules] = await Promise.all([
    own ?? read(default_branch),
    own
      ? readRulesAgainstCommit(repository, own, github)
      : readRulesetsAgainst("create", { ...repository, branch: name }, github),
  ]);
  const commit = start?.commit;
  return {
    repository,
    name,
    exists: own !== undefined,
    url: own && branchUrl(html_url, name),
    defaultBranch: default_branch,
    rules,
    head: commit && { sha: commit.sha, tree: commit.commit.tree.sha },
  };
}
