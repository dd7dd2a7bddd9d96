import type { CreatePullRequestInput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Context, Handler } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { qualifiedHead, toPullRequest } from "./pull-request.ts";
import { requestReviewers, requireOwnTeams } from "./reviewers.ts";

export const createPullRequest: Handler<"create_pull_request"> = async (input, context) => {
  const { owner, repo, title, head, base, body, draft, maintainer_can_modify, reviewers = [] } = input;
  requireOwnTeams(reviewers, owner);
  const [comparison] = await Promise.all([compare(input, context), requireNoneOpen(input, context)]);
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
    change: { after: { ...fields, reviewers: input.reviewers } },
    pins: tip && { head_sha: tip.sha },
    async commit(writer, attempt) {
      const pull = toPullRequest(await writer.rest("POST /repos/{owner}/{repo}/pulls", { owner, repo, ...fields }));
      if (reviewers.length === 0) return pull;
      const name = { owner, repo, pullNumber: pull.number };
      return {
        ...pull,
        ...(await attempt("request reviews", () => requestReviewers(name, reviewers, writer, context.warn))),
      };
    },
  };
};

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
  await reading.catch((error: unknown) => {
    if (!(error instanceof Failure) || error.code === "repo_not_allowed") throw error;
    if (error.code !== "not_found") return;
    throw new Failure("not_found", `${base} and ${head} cannot be compared in ${owner}/${repo}.`, {
      hint: `Both branches must exist and share history; write a fork's as owner:branch. ${error.hint}`,
    });
  });
  return ifAvailable("The commits to propose", reading, warn);
}

async function requireNoneOpen(
  { owner, repo, head, base }: CreatePullRequestInput,
  { github }: Context,
): Promise<void> {
  const filter = { head: qualifiedHead(head, owner), base, state: "open" } as const;
  const [existing] = await github.rest("GET /repos/{owner}/{repo}/pulls", { owner, repo, ...filter });
  if (!existing) return;
  throw new Failure("conflict", `Pull request #${existing.number} already proposes ${head} for ${base}.`, {
    hint: "Update that one instead. New commits on the branch join it by themselves.",
  });
}
