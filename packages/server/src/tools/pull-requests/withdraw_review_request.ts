import type { Handler } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";
import { inverse } from "../shared/inverse.ts";
import { pullNamed, pullParams, readPull, toPullRequest } from "./pull-request.ts";
import { COPILOT_REVIEWER, isSameName, notRequested, requireOwnTeams, toReviewerLists } from "./reviewers.ts";

export const withdrawReviewRequest: Handler<"withdraw_review_request"> = async (input, { github }) => {
  const pull = await readPull(input, github);
  requireOwnTeams(input.reviewers, pull.base.repo.owner.login);
  const current = toPullRequest(pull);
  const absent = notRequested(input.reviewers, current);
  const reviewers = input.reviewers
    .filter((name) => !absent.includes(name))
    .map((name) => (isSameName(name, COPILOT_REVIEWER) ? COPILOT_REVIEWER : name));
  return {
    summary: `Withdraw requests to review pull request #${pull.number}`,
    target: targetOf(pull),
    change: { after: { withdraw_requests_from: reviewers } },
    unchanged: reviewers.length === 0 ? current : undefined,
    undo: [inverse("update_pull_request", { ...pullNamed(input), reviewers })],
    commit: (writer) =>
      writer
        .rest("DELETE /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers", {
          ...pullParams(input),
          ...toReviewerLists(reviewers),
        })
        .then(toPullRequest),
  };
};
