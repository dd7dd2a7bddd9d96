import type { Handler } from "../../operation.ts";
import { createReview } from "./create-review.ts";
import { deletePending, submitPending } from "./pending-review.ts";
import { setResolved } from "./resolve-thread.ts";

export const pullRequestReviewWrite: Handler<"pull_request_review_write"> = {
  create: createReview,
  submit_pending: submitPending,
  delete_pending: deletePending,
  resolve_thread: (input, context) => setResolved({ ...input, resolved: true }, context),
  unresolve_thread: (input, context) => setResolved({ ...input, resolved: false }, context),
};
