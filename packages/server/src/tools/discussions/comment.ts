import type { DiscussionCommentWriteInput } from "@hubward/core";
import { invalidArguments, type RepositoryName, resource, splitFullName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { DiscussionCommentByIdDocument, type PlacedDiscussionCommentFragment } from "../../generated/graphql.ts";
import type { Pins, Plan } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { found } from "../shared/found.ts";

export type CommentInput = DiscussionCommentWriteInput & { commentNodeID: string };

export interface PlacedComment extends PlacedDiscussionCommentFragment {
  discussion: NonNullable<PlacedDiscussionCommentFragment["discussion"]>;
}

/** A node id reaches into any repository, so the comment is held to whatever else the call says of its place. */
export async function readComment(input: CommentInput, github: Reader): Promise<PlacedComment> {
  const { commentNodeID: id, discussionNumber } = input;
  const { node } = await github.graphql(DiscussionCommentByIdDocument, { id });
  const comment = found(node && "discussion" in node ? node : undefined, `The discussion comment ${id}`);
  const discussion = found(comment.discussion, `The discussion of ${id}`);
  const isInPlace =
    (discussionNumber ?? discussion.number) === discussion.number &&
    (await isNamed(discussion.repository, input, github));
  if (!isInPlace) {
    throw invalidArguments(
      `The comment ${id} is not in the repository and discussion that the call names`,
      "Take the id from get_discussion_comments for that discussion.",
    );
  }
  return { ...comment, discussion };
}

async function isNamed(
  repository: PlacedComment["discussion"]["repository"],
  input: CommentInput,
  github: Reader,
): Promise<boolean> {
  const actual = splitFullName(repository.nameWithOwner);
  const { owner = actual.owner, repo = actual.repo } = input;
  if (`${owner}/${repo}`.toLowerCase() === repository.nameWithOwner.toLowerCase()) return true;
  // The name may be one that the repository had before.
  return (await github.rest("GET /repos/{owner}/{repo}", { owner, repo })).node_id === repository.id;
}

/** A comment as what a plan acts on. The call need not name the repository, so the plan does. */
export function actingOn({
  author,
  body,
  url,
  discussion,
}: Omit<PlacedComment, "body"> & { body?: string }): Required<Pick<Plan<object>, "repository" | "target">> {
  return {
    repository: splitFullName(discussion.repository.nameWithOwner),
    target: { number: discussion.number, user: author?.login, body, html_url: url },
  };
}

export function commentResource({ id }: { id: string }): string {
  return resource.inRepository("discussion-comments", id);
}

/** What deleting a comment rests on. */
export function deletionPins(comment: { id: string; body: unknown; isAnswer: boolean }): Pins {
  return {
    [commentResource(comment)]: { body: fingerprint(comment.body), is_answer: comment.isAnswer ? "yes" : "no" },
  };
}

/** A comment as a call names it. */
export function addressOf({ id, discussion }: PlacedComment): RepositoryName & { commentNodeID: string } {
  return { ...splitFullName(discussion.repository.nameWithOwner), commentNodeID: id };
}

export function nameOf({ replyTo, discussion }: PlacedComment): string {
  return `a ${replyTo ? "reply" : "comment"} in discussion #${discussion.number}`;
}
