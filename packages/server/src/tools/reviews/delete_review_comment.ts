import type { Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { commentTargetOf, readComment } from "./review-comment.ts";

export const deleteReviewComment: Handler<"delete_review_comment"> = async (input, { github }) => {
  const { owner, repo } = input;
  const comment = await readComment(input, github);
  return {
    summary: `Delete a review comment on pull request #${comment.pull_number}`,
    target: commentTargetOf(comment),
    change: { after: { deleted: true } },
    pins: { body: fingerprint(comment.body) },
    async commit(writer) {
      await writer.rest("DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}", {
        owner,
        repo,
        comment_id: comment.id,
      });
      return { id: comment.id, deleted: true };
    },
  };
};
