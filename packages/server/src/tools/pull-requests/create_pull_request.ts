import type { Inverse } from "@hubward/changes";
import type { CreatePullRequestInput } from "@hubward/core";
import { Failure, qualify, resource } from "@hubward/core/internal";
import { GitHubError, type Params, type Reader, type Schemas, type Writer } from "@hubward/github";
import type { Context, Handler } from "../../operation.ts";
import { looksLikeRef, refuseBranchSlips } from "../commits/branch-slips.ts";
import { branchName } from "../commits/refs.ts";
import { warnOfNewLabels } from "../labels/label.ts";
import { isSameText, pinOf } from "../shared/changes.ts";
import { findCreated, watermark } from "../shared/created.ts";
import { ifAvailable } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { followUp, planFollowUps } from "./follow-ups.ts";
import { qualifiedHead, toPullRequest } from "./pull-request.ts";
import { requireOwnTeams } from "./reviewers.ts";

const CREATE = "POST /repos/{owner}/{repo}/pulls";

export const createPullRequest: Handler<"create_pull_request"> = async (input, context) => {
  const {
    owner,
    repo,
    title,
    head,
    base,
    body,
    draft,
    maintainer_can_modify,
    reviewers = [],
    labels,
    assignees,
  } = input;
  requireOwnTeams(reviewers, owner);
  const created = await findCreated(context, {
    list: (_, { limit }) => listProposals(input, context.github, limit),
    matches: (pull) => isSameText(pull.title, title),
    couldHaveMatched: () => true,
  });
  const undoWith = ({ number: pullNumber }: { number: number }): Inverse[] => [
    inverse(
      "update_pull_request",
      { owner, repo, pullNumber, state: "closed" },
      { [resource.issue(pullNumber)]: { state: pinOf("open") } },
    ),
  ];
  if (created)
    return { ...(await planFollowUps({ owner, repo, pullNumber: created.number }, input, context)), undoWith };

  // A comparison takes heads/main, but a pull request does not.
  await refuseBranchSlips(context.github, { owner, repo }, [base, head].filter(looksLikeRef));
  const [comparison, earlier] = await Promise.all([
    compare(input, context),
    listProposals(input, context.github),
    warnOfNewLabels(input, labels, context),
  ]);
  const open = earlier.find(({ state }) => state === "open");
  if (open) {
    throw new Failure("conflict", `Pull request #${open.number} already proposes ${head} for ${base}.`, {
      hint: "Update that one instead. New commits on the branch join it by themselves.",
    });
  }
  if (comparison?.ahead_by === 0) {
    throw new Failure("conflict", `${head} has no commits that ${base} lacks.`, {
      hint: "Commit to the branch first, and check that `head` and `base` are not swapped.",
    });
  }
  const tip = comparison?.commits.at(-1);
  const fields = { title, head, base, draft, maintainer_can_modify, body };
  return {
    summary: `Open a ${draft ? "draft " : ""}pull request from ${head} into ${base}`,
    target: comparison && { commits: comparison.ahead_by },
    change: { after: { ...fields, reviewers: input.reviewers, labels, assignees } },
    needs: labels?.length || assignees?.length ? { role: "triage", why: "Setting labels or assignees" } : undefined,
    pins: tip && { [headResource(input)]: { head_sha: tip.sha } },
    baseline: watermark(earlier),
    undoWith,
    async commit(writer, attempt) {
      const pull = toPullRequest(await post(writer, { owner, repo, ...fields }, context.warn));
      return followUp({ owner, repo, pullNumber: pull.number }, pull, input, { writer, attempt, warn: context.warn });
    },
  };
};

/** By default GitHub lets maintainers push to a fork's branch, and refuses the pull request of one who cannot grant that. */
async function post(
  writer: Writer,
  params: Params<typeof CREATE>,
  warn: Context["warn"],
): Promise<Schemas["pull-request"]> {
  try {
    return await writer.rest(CREATE, params);
  } catch (error) {
    if (!(error instanceof GitHubError && error.status === 422 && /fork.collab/i.test(error.message))) throw error;
    if (params.maintainer_can_modify !== undefined)
      throw new Failure("forbidden", error.message, { hint: "Call again without `maintainer_can_modify`." });
    warn("Maintainers cannot push to its branch, since this token cannot grant that.");
    return writer.rest(CREATE, { ...params, maintainer_can_modify: false });
  }
}

/** `head` is `branch`, `owner:branch` or `owner:repo:branch`. A fork has its parent's name unless one is given. */
function headResource({ owner, repo, head }: CreatePullRequestInput): string {
  const parts = head.split(":");
  const branch = resource.branch(branchName(parts.at(-1) ?? head));
  const [headOwner = owner, headRepo = repo] = parts.slice(0, -1);
  const home = `${headOwner}/${headRepo}`.toLowerCase();
  return home === `${owner}/${repo}`.toLowerCase() ? branch : qualify(home, branch);
}

/** GitHub gives up on very large comparisons, which must not keep a pull request from being opened. */
async function compare(
  { owner, repo, head, base }: CreatePullRequestInput,
  { github, warn }: Context,
): Promise<Schemas["commit-comparison"] | undefined> {
  const reading = github.rest("GET /repos/{owner}/{repo}/compare/{basehead}", {
    owner,
    repo,
    basehead: `${base}...${head}`,
  });
  await reading.catch(async (error: unknown) => {
    if (!(error instanceof Failure) || error.code === "repo_not_allowed") throw error;
    if (error.code !== "not_found") return;
    await refuseBranchSlips(github, { owner, repo }, [base, head]);
    throw new Failure("not_found", `${base} and ${head} cannot be compared in ${owner}/${repo}.`, {
      hint: `Both branches must exist and share history; write a fork's as owner:branch. ${error.hint}`,
    });
  });
  return ifAvailable("The commits to propose", reading, warn);
}

/** The latest pull requests between the two branches, newest first, whatever became of them. */
function listProposals(
  { owner, repo, head, base }: CreatePullRequestInput,
  github: Reader,
  limit = 30,
): Promise<Schemas["pull-request-simple"][]> {
  const filter = { head: qualifiedHead(head, owner), base, state: "all" } as const;
  return github.all("GET /repos/{owner}/{repo}/pulls", { owner, repo, ...filter }, { limit });
}
