import type { Handler } from "../../operation.ts";
import { addReplyToPullRequestComment } from "./add_reply_to_pull_request_comment.ts";

export const addPullRequestReviewCommentReaction: Handler<"add_pull_request_review_comment_reaction"> = (
  { owner, repo, comment_id, content },
  context,
) => addReplyToPullRequestComment({ owner, repo, commentId: comment_id, reaction: content }, context);
