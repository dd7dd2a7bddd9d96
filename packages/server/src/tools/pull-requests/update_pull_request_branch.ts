import { splitFullName } from "@hubward/core/internal";
import { GitHubError, type Reader } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { readRulesAgainstCommit, requireBypass } from "../commits/bypass.ts";
import { findOwnCommit } from "../commits/own-commits.ts";
import { ifAvailable, ifExists } from "../shared/found.ts";
import { landed } from "../shared/recovery.ts";
import { codeTargetOf } from "./merging.ts";
import {
  headMoved,
  type Pull,
  pullParams,
  pinsOf,
  readPull,
  requireHead,
  requireNoConflicts,
  requireOpen,
} from "./pull-request.ts";

const ACCEPTED = { message: "GitHub is updating the branch. Read the pull request for its new head." };

export const updatePullRequestBranch: Handler<"update_pull_request_branch"> = async (
  input,
  { github, warn, interrupted },
) => {
  const { owner, repo } = input;
  const pull = await readPull(input, github);
  const { head, base } = pull;
  if (interrupted && (await isUpdated(pull, String(interrupted.baseline.head), github))) return landed(ACCEPTED);
  requireHead(pull, input.expectedHeadSha);
  requireOpen(pull);
  requireNoConflicts(pull);
  const comparing = github.rest("GET /repos/{owner}/{repo}/compare/{basehead}", {
    owner,
    repo,
    basehead: `${base.ref}...${head.sha}`,
    per_page: 1,
  });
  const [comparison, rules] = await Promise.all([
    ifAvailable("How far the branch is behind", comparing, warn),
    readRulesOfHead(pull, github),
  ]);
  const behind = comparison?.behind_by;
  const advice = `Open a pull request from ${base.ref} into it.`;
  if (behind !== 0) requireBypass({ branch: `of pull request #${pull.number}`, rules, advice }, input, warn);

  return {
    summary: `Merge ${base.ref} into the branch of pull request #${pull.number}`,
    target: codeTargetOf(pull),
    // The commit is made where the branch is, which may be a fork.
    related:
      head.repo?.id === base.repo.id
        ? undefined
        : [{ repository: head.repo?.full_name, branch: head.ref, user: pull.user?.login }],
    needs: pull.head.repo?.id === pull.base.repo.id ? { role: "push", why: "Updating its branch" } : undefined,
    change: { before: { commits_behind: behind }, after: { commits_behind: 0 } },
    pins: pinsOf(pull),
    baseline: { head: head.sha },
    unchanged: behind === 0 ? { message: "The branch is up to date." } : undefined,
    async commit(writer) {
      // GitHub does this later. The expected head keeps a second request from making a second commit.
      const request = { ...pullParams(input), expected_head_sha: head.sha };
      await writer.rest("PUT /repos/{owner}/{repo}/pulls/{pull_number}/update-branch", request).catch(explain);
      return ACCEPTED;
    },
  };
};

/** Whether the caller has merged something into the head that the branch had. */
async function isUpdated({ head, base }: Pull, from: string, github: Reader): Promise<boolean> {
  const merge = await findOwnCommit(
    github,
    { owner: base.repo.owner.login, repo: base.repo.name },
    {
      from,
      to: head.sha,
      matches: ({ parents }) => parents.length === 2 && parents[0]?.sha === from,
    },
  );
  return merge !== undefined;
}

/** The branch of a pull request can be a protected one, as when one release line is merged into another. */
async function readRulesOfHead({ head }: Pull, github: Reader): Promise<string[]> {
  const repository = head.repo && splitFullName(head.repo.full_name);
  if (!repository) return [];
  const reading = github.rest("GET /repos/{owner}/{repo}/branches/{branch}", { ...repository, branch: head.ref });
  const branch = await ifExists(reading);
  return branch ? readRulesAgainstCommit(repository, branch, github) : [];
}

/** Here a head that has moved is a 422, like any other refusal. */
function explain(error: unknown): never {
  throw error instanceof GitHubError && /expected.head.sha/i.test(error.message) ? headMoved(error.message) : error;
}
