import { invalidArguments, type JsonObject } from "@hubward/core";
import type { Reader, Schemas } from "@hubward/github";

export interface CommentName {
  owner: string;
  repo: string;
  commentId: number;
  /** If given, the comment must be on this pull request. */
  pullNumber?: number;
}

type ReviewComment = Schemas["pull-request-review-comment"] & { pull_number: number };

export async function readComment(
  { owner, repo, commentId, pullNumber }: CommentName,
  github: Reader,
): Promise<ReviewComment> {
  const comment = await github.rest("GET /repos/{owner}/{repo}/pulls/comments/{comment_id}", {
    owner,
    repo,
    comment_id: commentId,
  });
  const pull_number = Number(comment.pull_request_url.split("/").at(-1));
  if (pullNumber !== undefined && pullNumber !== pull_number)
    throw invalidArguments(`Comment ${commentId} is on pull request #${pull_number}, not #${pullNumber}`);
  return { ...comment, pull_number };
}

export function commentTargetOf({ id, path, line, user, body, html_url }: ReviewComment): JsonObject {
  return { id, path, line, user: user?.login, body, html_url };
}
