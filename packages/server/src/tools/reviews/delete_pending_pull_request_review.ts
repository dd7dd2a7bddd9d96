import type { Handler } from "../../operation.ts";
import { deletePending } from "./pending-review.ts";

export const deletePendingPullRequestReview: Handler<"delete_pending_pull_request_review"> = deletePending;
