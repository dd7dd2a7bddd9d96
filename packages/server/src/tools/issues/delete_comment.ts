import type { Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { commentTargetOf, numberUnder } from "./comment.ts";

const PATHS = {
  conversation: "/repos/{owner}/{repo}/issues/comments/{comment_id}",
  review: "/repos/{owner}/{repo}/pulls/comments/{comment_id}",
} as const;

export const deleteComment: Handler<"delete_comment"> = async ({ owner, repo, comment_id, kind }, { github }) => {
  const name = { owner, repo, comment_id };
  const comment = await github.rest(`GET ${PATHS[kind]}`, name);
  return {
    summary: `Delete a comment on #${numberUnder(comment)}`,
    target: commentTargetOf(comment),
    change: { before: { body: comment.body }, after: { body: null } },
    pins: { body: fingerprint(comment.body) },
    settledBy: kind === "review" ? "pull_request_read get_review_comments" : undefined,
    async commit(writer) {
      await writer.rest(`DELETE ${PATHS[kind]}`, name);
      return { id: comment_id, deleted: true };
    },
  };
};
