import type { Handler } from "../../operation.ts";
import { addCommentToPendingReview } from "./add_comment_to_pending_review.ts";

export const addPullRequestReviewComment: Handler<"add_pull_request_review_comment"> = addCommentToPendingReview;
