import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { readPull, toPullRequest } from "../pull-requests/pull-request.ts";
import { COPILOT_REVIEWER } from "../pull-requests/reviewers.ts";
import { updatePullRequest } from "../pull-requests/update_pull_request.ts";
import { readReviews } from "../reviews/review.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { landed } from "../shared/recovery.ts";

export const requestCopilotReview: Handler<"request_copilot_review"> = async (input, context) => {
  const { github, interrupted } = context;
  const [plan, reviews] = await Promise.all([
    updatePullRequest({ ...input, reviewers: [COPILOT_REVIEWER] }, context),
    readReviews(input, github),
  ]);
  // Copilot answers within minutes, and is then no longer among the requested reviewers.
  const byCopilot = reviews.filter(({ user }) => user?.login === COPILOT_REVIEWER);
  if (interrupted && byCopilot.some((review) => isPastWatermark(review, interrupted)))
    return landed(toPullRequest(await readPull(input, github)));
  return {
    ...plan,
    summary: `Ask Copilot to review pull request #${input.pullNumber}`,
    needs: { role: "push", why: "Asking Copilot for a review" },
    baseline: { ...plan.baseline, ...watermark(reviews) },
    commit: (writer, attempt) => plan.commit(writer, attempt).catch(explain),
  };
};

/** The pull request was just read, so a 404 is about access too. */
function explain(error: unknown): never {
  if (!(error instanceof Failure) || !["forbidden", "not_found", "invalid_arguments"].includes(error.code)) throw error;
  if (/not accessible by/i.test(error.message)) throw error;
  throw new Failure("forbidden", error.message, {
    hint: "Even the author needs write access for this, and Copilot code review must be enabled for the repository.",
  });
}
