import type { Handler } from "../../operation.ts";
import { isSameText } from "../shared/changes.ts";
import { findCreated, watermark } from "../shared/created.ts";
import { COMMENTS, deletingComment, readConversation, toComment } from "./comment.ts";
import { issueNamed, nameOf, needsToJoin, targetOf } from "./issue.ts";

export const addComment: Handler<"add_comment"> = async ({ body, ...input }, context) => {
  const name = issueNamed(input);
  const [{ issue, newest }, created] = await Promise.all([
    readConversation(name, context.github),
    findCreated(context, {
      list: ({ since }, options) => context.github.all(`GET ${COMMENTS}`, { ...name, since }, options),
      matches: (comment) => isSameText(comment.body, body),
      couldHaveMatched: () => true,
    }),
  ]);
  return {
    summary: `Comment on ${nameOf(issue)}`,
    target: targetOf(issue),
    needs: needsToJoin(issue),
    change: { after: { body } },
    baseline: watermark(newest),
    unchanged: created && toComment(created),
    ...deletingComment({ ...name, body }, "conversation"),
    commit: (writer) => writer.rest(`POST ${COMMENTS}`, { ...name, body }).then(toComment),
  };
};
