import type { Writer } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { commentTargetOf, readComment } from "./review-comment.ts";

export const addReplyToPullRequestComment: Handler<"add_reply_to_pull_request_comment"> = async (input, { github }) => {
  const { owner, repo, body, reaction } = input;
  const comment = await readComment(input, github);
  const { id, pull_number } = comment;

  async function react(writer: Writer): Promise<string | undefined> {
    if (reaction === undefined) return undefined;
    const request = { owner, repo, comment_id: id, content: reaction };
    return (await writer.rest("POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions", request)).content;
  }

  return {
    summary: `${body === undefined ? "React" : "Reply"} to a review comment on pull request #${pull_number}`,
    target: commentTargetOf(comment),
    change: { after: { body, reaction } },
    async commit(writer, attempt) {
      if (body === undefined) return { ...comment, reaction: await react(writer) };
      // GitHub takes replies only to a thread's first comment.
      const request = { owner, repo, pull_number, comment_id: comment.in_reply_to_id ?? id, body };
      const reply = await writer.rest(
        "POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies",
        request,
      );
      return { ...reply, reaction: await attempt("reaction", () => react(writer)) };
    },
  };
};
