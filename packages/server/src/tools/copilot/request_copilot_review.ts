import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { COPILOT_REVIEWER } from "../pull-requests/reviewers.ts";
import { updatePullRequest } from "../pull-requests/update_pull_request.ts";

export const requestCopilotReview: Handler<"request_copilot_review"> = async (input, context) => {
  const plan = await updatePullRequest({ ...input, reviewers: [COPILOT_REVIEWER] }, context);
  return {
    ...plan,
    summary: `Ask Copilot to review pull request #${input.pullNumber}`,
    commit: (writer, attempt) => plan.commit(writer, attempt).catch(explain),
  };
};

/** The pull request was just read, so a 404 is about access too. */
function explain(error: unknown): never {
  if (!(error instanceof Failure) || !["forbidden", "not_found", "invalid_arguments"].includes(error.code)) throw error;
  throw new Failure("forbidden", error.message, {
    hint: "Even the author needs write access for this, and Copilot code review must be enabled for the repository.",
  });
}
