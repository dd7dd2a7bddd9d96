import type { RemoveReactionInput } from "@hubward/core";
import type { Reader } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { readReactableReviewComment } from "../reviews/comments.ts";
import { inverse } from "../shared/inverse.ts";
import { findReaction } from "../shared/with-reaction.ts";
import { type Reactable, readReactableComment, readReactableIssue } from "./reactions.ts";

export const removeReaction: Handler<"remove_reaction"> = async (input, context) => {
  const { owner, repo, comment_id, content: reaction } = input;
  const place = await readPlace(input, context.github);
  const own = await findReaction(place, context);
  const result = { content: reaction, removed: true };
  return {
    summary: `Remove your reaction from ${place.what}`,
    target: { ...place.target, reaction_id: own?.id },
    change: { before: { reaction }, after: { reaction: null } },
    settledBy: comment_id === undefined ? undefined : "issue_read get_comments",
    unchanged: own ? undefined : result,
    undo: [
      place.name.kind === "review"
        ? inverse("add_reply_to_pull_request_comment", {
            owner,
            repo,
            pullNumber: place.number,
            commentId: comment_id,
            reaction,
          })
        : inverse("add_issue_comment", { owner, repo, issue_number: place.number, comment_id, reaction }),
    ],
    commit: (writer) => place.remove(writer, Number(own?.id)).then(() => result),
  };
};

function readPlace({ kind, comment_id, ...input }: RemoveReactionInput, github: Reader): Promise<Reactable> {
  const { issue_number, content } = input;
  if (comment_id === undefined) return readReactableIssue({ ...input, issue_number: Number(issue_number) }, github);
  return kind === "review"
    ? readReactableReviewComment(
        { ...input, commentId: comment_id, pullNumber: issue_number, reaction: content },
        github,
      )
    : readReactableComment({ ...input, comment_id }, github);
}
