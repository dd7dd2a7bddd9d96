import type { Comment } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Draft, Read } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { type IssueName, issueNamed, toReactions } from "./issue.ts";

export function toComment(comment: Schemas["issue-comment"]): Draft<Comment> {
  return { ...comment, reactions: toReactions(comment.reactions) };
}

/** The conversation of an issue or pull request, oldest first. */
export const listComments: Read<IssueName, { items: Comment[] }> = async (input, { github, page }) => {
  const comments = await github.page(
    "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
    issueNamed(input),
    page,
  );
  return mapList(listOf(comments), toComment);
};

/** A comment as the target of a preview. */
export function commentTargetOf({
  id,
  user,
  html_url,
}: Pick<Schemas["issue-comment"], "id" | "user" | "html_url">): JsonObject {
  return { id, user: user?.login, html_url };
}

/** The number of the issue or pull request that a comment is on. */
export function numberUnder(comment: { issue_url: string } | { pull_request_url: string }): number {
  return Number(("issue_url" in comment ? comment.issue_url : comment.pull_request_url).split("/").at(-1));
}

/** Enough to recognise a comment by, so that a long one cannot crowd the change out of a preview. */
export function beginningOf(body = ""): string | undefined {
  return /^.{1,200}/su.exec(body)?.[0];
}
