import type { Handler } from "../../operation.ts";
import { react, reply } from "./comments.ts";

export const addReplyToPullRequestComment: Handler<"add_reply_to_pull_request_comment"> = async (input, context) => {
  const { body = "", reaction } = input;
  if (reaction === undefined) return reply({ ...input, body }, context);

  const [reacting, replying] = await Promise.all([
    react({ ...input, reaction }, context),
    body === "" ? undefined : reply({ ...input, body }, context),
  ]);
  return {
    ...(replying ?? reacting),
    change: { after: { ...replying?.change.after, reaction } },
    async commit(writer, attempt) {
      if (!replying) return { reaction: await reacting.commit(writer, attempt) };
      const comment = await replying.commit(writer, attempt);
      return { ...comment, reaction: await attempt("add the reaction", () => reacting.commit(writer, attempt)) };
    },
  };
};
