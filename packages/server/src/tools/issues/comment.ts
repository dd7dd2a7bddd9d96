import type { Comment } from "@hubward/core";
import { type JsonObject, type RepositoryName, resource } from "@hubward/core/internal";
import type { Page, Position, Reader, Schemas } from "@hubward/github";
import type { Draft, Plan, Read } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { asStored } from "../shared/reversal.ts";
import { type IssueName, issueNamed, readIssue, toReactions } from "./issue.ts";

export const COMMENTS = "/repos/{owner}/{repo}/issues/{issue_number}/comments";

/** Most conversations fit in it, so that they cost no second round trip. */
const SHORT_PAGE = 30;

export function toComment(comment: Schemas["issue-comment"]): Draft<Comment> {
  return { ...comment, reactions: toReactions(comment.reactions) };
}

/** The conversation of an issue or pull request, oldest first. */
export const listComments: Read<IssueName, { items: Comment[] }> = async (input, { github, page }) => {
  const comments = await github.page(`GET ${COMMENTS}`, issueNamed(input), page);
  return mapList(listOf(comments), toComment);
};

/** An issue with its last page of comments. GitHub lists them only from the oldest, so the count says which that is. */
export async function readConversation(
  name: IssueName,
  github: Reader,
): Promise<{ issue: Schemas["issue"]; newest: Schemas["issue-comment"][] }> {
  const read = (position?: Position): Promise<Page<Schemas["issue-comment"][]>> =>
    github.page(`GET ${COMMENTS}`, name, { size: SHORT_PAGE, position });
  const [issue, first] = await Promise.all([readIssue(name, github), read()]);
  let last = first;
  // The count may be out of date in either direction.
  for (let page = Math.ceil(issue.comments / SHORT_PAGE); first.next && page > 1; page--) {
    last = await read({ page: String(page) });
    if (last.data.length > 0) break;
  }
  while (last.next) last = await read(last.next);
  return { issue, newest: last.data };
}

/** Conversation comments and review comments are numbered apart. */
export function commentResource(
  comment: { id: number } & ({ issue_url: string } | { pull_request_url: string }),
): string {
  return resourceOf("issue_url" in comment ? "conversation" : "review", comment.id);
}

function resourceOf(kind: "conversation" | "review", id: number): string {
  return resource.inRepository(kind === "review" ? "review-comments" : "comments", id);
}

/** The way back from a new comment: deleting it, unless it has been edited. */
export function deletingComment(
  { owner, repo, body }: RepositoryName & { body: string },
  kind: "conversation" | "review",
): Required<Pick<Plan<{ id: number }>, "undoWith">> {
  return {
    undoWith: (comment) => [
      inverse(
        "delete_comment",
        { owner, repo, comment_id: comment.id, kind },
        { [resourceOf(kind, comment.id)]: { body: fingerprint(asStored({ body }, comment).body) } },
      ),
    ],
  };
}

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
