import type { AddReplyToPullRequestCommentInput, CommentSummary, Reaction } from "@hubward/core";
import { invalidArguments, type JsonObject } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Write } from "../../operation.ts";
import { beginningOf, commentTargetOf, numberUnder } from "../issues/comment.ts";

type Arguments = Required<AddReplyToPullRequestCommentInput>;
type CommentName = Pick<AddReplyToPullRequestCommentInput, "owner" | "repo" | "commentId" | "pullNumber">;
type ReviewComment = Schemas["pull-request-review-comment"];

export const reply: Write<CommentName & Pick<Arguments, "body">, CommentSummary> = async (input, { github }) => {
  const { owner, repo, body } = input;
  const comment = await readComment(input, github);
  // GitHub takes replies only to a thread's first comment.
  const request = {
    owner,
    repo,
    pull_number: numberUnder(comment),
    comment_id: comment.in_reply_to_id ?? comment.id,
    body,
  };
  return {
    summary: `Reply to a review comment on pull request #${request.pull_number}`,
    target: targetOf(comment),
    change: { after: { body } },
    commit: (writer) =>
      writer.rest("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies", request),
  };
};

export const react: Write<CommentName & Pick<Arguments, "reaction">, Reaction> = async (input, { github }) => {
  const { owner, repo, reaction } = input;
  const comment = await readComment(input, github);
  const request = { owner, repo, comment_id: comment.id, content: reaction };
  return {
    summary: `React to a review comment on pull request #${numberUnder(comment)}`,
    target: targetOf(comment),
    change: { after: { reaction } },
    commit: (writer) => writer.rest("POST /repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions", request),
  };
};

async function readComment(
  { owner, repo, commentId, pullNumber }: CommentName,
  github: Reader,
): Promise<ReviewComment> {
  const comment = await github.rest("GET /repos/{owner}/{repo}/pulls/comments/{comment_id}", {
    owner,
    repo,
    comment_id: commentId,
  });
  const number = numberUnder(comment);
  if (pullNumber !== undefined && pullNumber !== number)
    throw invalidArguments(`Comment ${commentId} is on pull request #${number}, not #${pullNumber}`);
  return comment;
}

function targetOf(comment: ReviewComment): JsonObject {
  return { ...commentTargetOf(comment), path: comment.path, line: comment.line, begins: beginningOf(comment.body) };
}
