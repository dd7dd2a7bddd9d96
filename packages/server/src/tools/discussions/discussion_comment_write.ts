import { invalidArguments, splitFullName } from "@hubward/core/internal";
import { DeleteDiscussionCommentDocument, UpdateDiscussionCommentDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { revise } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { isDone, landed, unlessDeleted } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { reverting } from "../shared/reversal.ts";
import { setAnswer } from "./answer.ts";
import { actingOn, addressOf, readComment, commentResource, deletionPins, nameOf } from "./comment.ts";
import { readDiscussion } from "./discussion.ts";
import { posting, readNewestComments, readNewestReplies } from "./post.ts";

export const discussionCommentWrite: Handler<"discussion_comment_write"> = {
  async add(input, context) {
    const [{ id, number, title, closed, locked, user, url }, newest] = await Promise.all([
      readDiscussion(input, context.github),
      readNewestComments(input, context),
    ]);
    return {
      summary: `Comment on discussion #${number}`,
      needs: locked ? { role: "triage", why: "Adding to a locked discussion" } : undefined,
      target: {
        number,
        title,
        state: closed ? "closed" : "open",
        user: user?.login,
        html_url: url,
      },
      ...posting(input, { discussionId: id, body: input.body }, newest, context),
    };
  },

  async reply(input, context) {
    const [comment, newest] = await Promise.all([
      readComment(input, context.github),
      readNewestReplies(input.commentNodeID, context),
    ]);
    if (comment.replyTo) {
      throw invalidArguments(
        "A reply cannot be replied to",
        `Reply to the first comment of its thread, ${comment.replyTo.id}.`,
      );
    }
    return {
      summary: `Reply to ${nameOf(comment)}`,
      ...actingOn(comment),
      ...posting(
        input,
        { discussionId: comment.discussion.id, replyToId: comment.id, body: input.body },
        newest,
        context,
      ),
    };
  },

  async update(input, context) {
    const comment = await readComment(input, context.github);
    const revision = revise({ body: comment.body }, { body: input.body });
    return {
      summary: `Edit ${nameOf(comment)}`,
      ...actingOn({ ...comment, body: undefined }),
      change: revision.change,
      pins: { [commentResource(comment)]: revision.pins },
      unchanged: isDone(revision, context) ? comment : undefined,
      ...reverting(context, [{ body: comment.body }, { body: input.body }], ({ was, expects }) =>
        inverse(
          "discussion_comment_write",
          { method: "update", ...addressOf(comment), body: was("body") },
          { [commentResource(comment)]: expects },
        ),
      ),
      irreversible: comment.body === "" ? "GitHub cannot make a comment empty again." : undefined,
      async commit(writer) {
        const reply = await writer.graphql(UpdateDiscussionCommentDocument, { id: comment.id, body: input.body });
        return returned(reply.updateDiscussionComment?.comment);
      },
    };
  },

  async delete(input, context) {
    const comment = await unlessDeleted(readComment(input, context.github), context);
    if (!comment) {
      const repository = splitFullName(String(context.interrupted?.baseline.repository));
      return { ...landed({ id: input.commentNodeID }), repository };
    }
    const { id, body, isAnswer, replies, deletedAt } = comment;
    return {
      summary: `Delete ${nameOf(comment)}${replies.totalCount > 0 ? "; its replies stay" : ""}`,
      ...actingOn({ ...comment, body: undefined }),
      change: { before: { body, ...(isAnswer && { isAnswer }) } },
      pins: deletionPins(comment),
      baseline: { repository: comment.discussion.repository.nameWithOwner },
      unchanged: deletedAt ? { id } : undefined,
      commit: (writer) => writer.graphql(DeleteDiscussionCommentDocument, { id }).then(() => ({ id })),
    };
  },

  mark_answer: setAnswer(true),
  unmark_answer: setAnswer(false),
};
