import { entityOf, type RepositoryCall } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import { pullOf } from "../pulls/targets.ts";
import type { Review } from "./review.ts";
import type { ReviewComment } from "./thread.ts";

export function reviewOf(call: RepositoryCall<"pull_number" | "review_id">): Review {
  const review = entityOf<Review>(call, "PullRequestReview", call.params.review_id);
  return found(review.pullRequest === pullOf(call) ? review : undefined);
}

export function reviewCommentOf(call: RepositoryCall<"comment_id">): ReviewComment {
  return entityOf<ReviewComment>(call, "PullRequestReviewComment", call.params.comment_id);
}
