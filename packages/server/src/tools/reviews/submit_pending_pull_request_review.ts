import type { Handler } from "../../operation.ts";
import { submitPending } from "./pending-review.ts";

export const submitPendingPullRequestReview: Handler<"submit_pending_pull_request_review"> = submitPending;
