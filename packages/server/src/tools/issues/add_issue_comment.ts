import type { Handler } from "../../operation.ts";
import { addComment } from "./add_comment.ts";
import { reactToComment, reactToIssue } from "./reactions.ts";

export const addIssueComment: Handler<"add_issue_comment"> = async (input, context) => {
  const { body = "", reaction: content, comment_id, ...name } = input;
  if (content === undefined) return addComment({ ...name, body }, context);

  const [reacting, commenting] = await Promise.all([
    comment_id === undefined
      ? reactToIssue({ ...name, content }, context)
      : reactToComment({ ...name, comment_id, content }, context),
    body === "" ? undefined : addComment({ ...name, body }, context),
  ]);
  return {
    ...(commenting ?? reacting),
    change: { after: { ...commenting?.change.after, ...reacting.change.after } },
    async commit(writer, attempt) {
      if (!commenting) return { reaction: await reacting.commit(writer, attempt) };
      const comment = await commenting.commit(writer, attempt);
      return { ...comment, reaction: await attempt("add the reaction", () => reacting.commit(writer, attempt)) };
    },
  };
};
