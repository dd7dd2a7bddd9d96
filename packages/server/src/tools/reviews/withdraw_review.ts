import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";
import { pullParams, readPull, requireUnmerged } from "../pull-requests/pull-request.ts";
import { readLogin } from "../shared/viewer.ts";

const REVIEW = "/repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}";

/** Only the caller's own: dismissing someone else's request for changes would clear the way for a merge. */
export const withdrawReview: Handler<"withdraw_review"> = async ({ review_id, message, ...input }, { github }) => {
  const name = { ...pullParams(input), review_id };
  const [pull, review, login] = await Promise.all([
    readPull(input, github),
    github.rest(`GET ${REVIEW}`, name),
    readLogin(github),
  ]);
  if (review.user?.login !== login)
    throw new Failure("forbidden", "That review is not yours.", { hint: "The user can dismiss it on GitHub." });
  if (review.state === "PENDING" || review.state === "COMMENTED")
    throw new Failure("conflict", "That review has no verdict.", { hint: "There is nothing to withdraw." });
  if (review.state !== "DISMISSED") requireUnmerged(pull);
  return {
    summary: `Withdraw your verdict on pull request #${pull.number}`,
    target: { ...targetOf(pull), review_id },
    change: { before: { state: review.state }, after: { state: "DISMISSED", message } },
    unchanged: review.state === "DISMISSED" ? review : undefined,
    commit: (writer) => writer.rest(`PUT ${REVIEW}/dismissals`, { ...name, message }),
  };
};
