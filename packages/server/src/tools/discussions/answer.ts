import type { DiscussionCommentWriteMarkAnswerOutput } from "@hubward/core";
import { invalidArguments, resource } from "@hubward/core/internal";
import { MarkDiscussionAnswerDocument, UnmarkDiscussionAnswerDocument } from "../../generated/graphql.ts";
import type { Pins, Write } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { actingOn, addressOf, type CommentInput, readComment, commentResource, nameOf } from "./comment.ts";

/** Marks a comment as its discussion's answer, or takes the mark away. */
export function setAnswer(isAnswer: boolean): Write<CommentInput, DiscussionCommentWriteMarkAnswerOutput> {
  return async (input, { github }) => {
    const comment = await readComment(input, github);
    const { id, url, discussion } = comment;
    if (isAnswer && !discussion.category.isAnswerable) {
      throw invalidArguments(
        `Discussion #${discussion.number} is in a category that takes no answers`,
        "list_discussion_categories shows which do. The user can move the discussion on GitHub.",
      );
    }
    const name = resource.inRepository("discussions", discussion.number);
    const pins: Pins = {
      [name]: { answer: discussion.answer?.id ?? "none" },
      [commentResource(comment)]: { body: fingerprint(comment.body) },
    };
    const result = { discussionID: discussion.id, discussionURL: discussion.url };
    return {
      summary: `${isAnswer ? "Mark" : "Unmark"} ${nameOf(comment)} as the answer`,
      ...actingOn(comment),
      change: { before: { answer: discussion.answer?.url ?? null }, after: { answer: isAnswer ? url : null } },
      pins,
      unchanged: comment.isAnswer === isAnswer ? result : undefined,
      undo: [
        inverse(
          "discussion_comment_write",
          {
            method: discussion.answer ? "mark_answer" : "unmark_answer",
            ...addressOf(comment),
            commentNodeID: discussion.answer?.id ?? id,
          },
          { [name]: { answer: isAnswer ? id : "none" } },
        ),
      ],
      async commit(writer) {
        await (isAnswer
          ? writer.graphql(MarkDiscussionAnswerDocument, { id })
          : writer.graphql(UnmarkDiscussionAnswerDocument, { id }));
        return result;
      },
    };
  };
}
