import type { AddReplyToPullRequestCommentInput, CommentSummary } from "@hubward/core";
import { invalidArguments, type JsonObject } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Write } from "../../operation.ts";
import { beginningOf, commentTargetOf, deletingComment, numberUnder } from "../issues/comment.ts";
import { type Reactable, reactingTo } from "../issues/reactions.ts";
import { readPull } from "../pull-requests/pull-request.ts";
import { isSameText } from "../shared/changes.ts";
import { findCreated, watermark } from "../shared/created.ts";
import { type Anchor, toAnchor } from "./anchors.ts";
import { codeOf, previewCode } from "./code-preview.ts";

type Arguments = Required<AddReplyToPullRequestCommentInput>;
type CommentName = Pick<AddReplyToPullRequestCommentInput, "owner" | "repo" | "commentId" | "pullNumber">;
type ReviewComment = Schemas["pull-request-review-comment"];

const COMMENTS = "/repos/{owner}/{repo}/pulls/{pull_number}/comments";
const REACTIONS = "/repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions";

export const reply: Write<CommentName & Pick<Arguments, "body">, CommentSummary> = async (input, context) => {
  const { github } = context;
  const { owner, repo, body } = input;
  const comment = await readComment(input, github);
  const pull = { owner, repo, pull_number: numberUnder(comment) };
  // GitHub takes replies only to a thread's first comment.
  const comment_id = comment.in_reply_to_id ?? comment.id;
  const [{ user }, newest, created] = await Promise.all([
    readPull({ owner, repo, pullNumber: pull.pull_number }, github),
    github.all(`GET ${COMMENTS}`, { ...pull, sort: "created", direction: "desc" }, { limit: 10 }),
    findCreated(context, {
      list: ({ since }, options) => github.all(`GET ${COMMENTS}`, { ...pull, since }, options),
      matches: (row) => row.in_reply_to_id === comment_id && isSameText(row.body, body),
      couldHaveMatched: (row) => row.in_reply_to_id === comment_id,
    }),
  ]);
  const anchor = anchorOf(comment);
  const code = codeOf(comment.diff_hunk, anchor, context.redactor);
  const diff = previewCode([{ comment: { ...anchor, body }, code }], context.warn);
  return {
    summary: `Reply to a review comment on pull request #${pull.pull_number}`,
    target: targetOf(comment),
    change: { after: { body }, diff, quotes: diff ? { user: user.login } : undefined },
    baseline: watermark(newest),
    unchanged: created,
    ...deletingComment(input, "review"),
    commit: (writer) => writer.rest(`POST ${COMMENTS}/{comment_id}/replies`, { ...pull, comment_id, body }),
  };
};

export async function readReactableReviewComment(
  input: CommentName & Pick<Arguments, "reaction">,
  github: Reader,
): Promise<Reactable> {
  const { owner, repo, reaction: content } = input;
  const comment = await readComment(input, github);
  const name = { owner, repo, comment_id: comment.id };
  const number = numberUnder(comment);
  return {
    name: { ...name, kind: "review", content },
    what: `a review comment on pull request #${number}`,
    number,
    target: targetOf(comment),
    counts: comment.reactions,
    list: (options) => github.all(`GET ${REACTIONS}`, { ...name, content }, options),
    add: (writer) => writer.rest(`POST ${REACTIONS}`, { ...name, content }),
    remove: (writer, reaction_id) => writer.rest(`DELETE ${REACTIONS}/{reaction_id}`, { ...name, reaction_id }),
  };
}

export const react = reactingTo(readReactableReviewComment);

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

/** Where a comment was written, which is what its hunk shows. */
function anchorOf({ path, subject_type, side, start_side, original_line, original_start_line }: ReviewComment): Anchor {
  if (subject_type === "file") return { path };
  const start = { startLine: original_start_line ?? undefined, startSide: start_side ?? undefined };
  return toAnchor({ path, line: original_line, side, ...start });
}

function targetOf(comment: ReviewComment): JsonObject {
  return { ...commentTargetOf(comment), path: comment.path, line: comment.line, begins: beginningOf(comment.body) };
}
