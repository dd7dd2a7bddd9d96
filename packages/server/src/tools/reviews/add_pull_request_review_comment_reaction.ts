import type { Handler } from "../../operation.ts";
import { react } from "./comments.ts";

export const addPullRequestReviewCommentReaction: Handler<"add_pull_request_review_comment_reaction"> = (
  { owner, repo, comment_id, content },
  context,
) => react({ owner, repo, commentId: comment_id, reaction: content }, context);
