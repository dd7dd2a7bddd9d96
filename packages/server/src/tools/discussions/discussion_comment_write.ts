import { invalidArguments } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import {
  AddDiscussionCommentDocument,
  type AddDiscussionCommentInput,
  DeleteDiscussionCommentDocument,
  UpdateDiscussionCommentDocument,
} from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { fingerprint, revise } from "../shared/changes.ts";
import { returned } from "../shared/returned.ts";
import { setAnswer } from "./answer.ts";
import { actingOn, commentOf, nameOf } from "./comment.ts";
import { discussionOf } from "./discussion.ts";

export const discussionCommentWrite: Handler<"discussion_comment_write"> = {
  async add(input, { github }) {
    const { id, number, title, closed, user, url } = await discussionOf(input, github);
    return {
      summary: `Comment on discussion #${number}`,
      target: {
        number,
        title,
        state: closed ? "closed" : "open",
        user: user?.login,
        html_url: url,
      },
      change: { after: { body: input.body } },
      commit: (writer) => post(writer, { discussionId: id, body: input.body }),
    };
  },

  async reply(input, { github }) {
    const comment = await commentOf(input, github);
    if (comment.replyTo) {
      throw invalidArguments(
        "A reply cannot be replied to",
        `Reply to the first comment of its thread, ${comment.replyTo.id}.`,
      );
    }
    return {
      summary: `Reply to ${nameOf(comment)}`,
      ...actingOn(comment),
      change: { after: { body: input.body } },
      commit: (writer) =>
        post(writer, { discussionId: comment.discussion.id, replyToId: comment.id, body: input.body }),
    };
  },

  async update(input, { github }) {
    const comment = await commentOf(input, github);
    const { change, pins, isEmpty } = revise({ body: comment.body }, { body: input.body });
    return {
      summary: `Edit ${nameOf(comment)}`,
      ...actingOn({ ...comment, body: undefined }),
      change,
      pins,
      unchanged: isEmpty ? comment : undefined,
      async commit(writer) {
        const reply = await writer.graphql(UpdateDiscussionCommentDocument, { id: comment.id, body: input.body });
        return returned(reply.updateDiscussionComment?.comment);
      },
    };
  },

  async delete(input, { github }) {
    const comment = await commentOf(input, github);
    const { id, body, isAnswer, replies, deletedAt } = comment;
    return {
      summary: `Delete ${nameOf(comment)}${replies.totalCount > 0 ? "; its replies stay" : ""}`,
      ...actingOn({ ...comment, body: undefined }),
      change: { before: { body, ...(isAnswer && { isAnswer }) } },
      pins: { body: fingerprint(body) },
      unchanged: deletedAt ? { id } : undefined,
      commit: (writer) => writer.graphql(DeleteDiscussionCommentDocument, { id }).then(() => ({ id })),
    };
  },

  mark_answer: setAnswer(true),
  unmark_answer: setAnswer(false),
};

async function post(writer: Writer, input: AddDiscussionCommentInput): Promise<{ id: string; url: string }> {
  const { addDiscussionComment } = await writer.graphql(AddDiscussionCommentDocument, { input });
  return returned(addDiscussionComment?.comment);
}
