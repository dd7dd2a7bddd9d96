import type { Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { landed, unlessDeleted } from "../shared/recovery.ts";
import { commentResource, commentTargetOf, numberUnder } from "./comment.ts";

const PATHS = {
  conversation: "/repos/{owner}/{repo}/issues/comments/{comment_id}",
  review: "/repos/{owner}/{repo}/pulls/comments/{comment_id}",
} as const;

export const deleteComment: Handler<"delete_comment"> = async ({ owner, repo, comment_id, kind }, context) => {
  const name = { owner, repo, comment_id };
  const result = { id: comment_id, deleted: true };
  const comment = await unlessDeleted(context.github.rest(`GET ${PATHS[kind]}`, name), context);
  if (!comment) return landed(result);
  return {
    summary: `Delete a comment on #${numberUnder(comment)}`,
    target: commentTargetOf(comment),
    change: { before: { body: comment.body }, after: { body: null } },
    pins: { [commentResource(comment)]: { body: fingerprint(comment.body) } },
    settledBy: kind === "review" ? "pull_request_read get_review_comments" : undefined,
    commit: (writer) => writer.rest(`DELETE ${PATHS[kind]}`, name).then(() => result),
  };
};
