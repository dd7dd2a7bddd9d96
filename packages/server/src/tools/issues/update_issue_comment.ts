import type { Handler } from "../../operation.ts";
import { revise } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { editBaseline, isDone, isEdited, landed } from "../shared/recovery.ts";
import { reverting } from "../shared/reversal.ts";
import { rewriteBody } from "../shared/rewrite.ts";
import { commentResource, commentTargetOf, numberUnder, toComment } from "./comment.ts";

const COMMENT = "/repos/{owner}/{repo}/issues/comments/{comment_id}";

export const updateIssueComment: Handler<"update_issue_comment"> = async (input, context) => {
  const { owner, repo, comment_id, edits } = input;
  const name = { owner, repo, comment_id };
  const comment = await context.github.rest(`GET ${COMMENT}`, name);
  if (isEdited(comment.body, context.interrupted)) return landed(toComment(comment));
  const { body = "", shownBody } = rewriteBody(comment.body, input, context);
  const revision = revise(comment, { body }, shownBody);
  return {
    summary: `Edit a comment on #${numberUnder(comment)}`,
    target: commentTargetOf(comment),
    change: revision.change,
    pins: { [commentResource(comment)]: revision.pins },
    baseline: edits && editBaseline(comment.body, body),
    unchanged: isDone(revision, context) ? toComment(comment) : undefined,
    ...reverting(context, [comment, { body }], ({ was, expects }) =>
      inverse("update_issue_comment", { ...name, body: was("body") }, { [commentResource(comment)]: expects }),
    ),
    commit: (writer) => writer.rest(`PATCH ${COMMENT}`, { ...name, body }).then(toComment),
  };
};
