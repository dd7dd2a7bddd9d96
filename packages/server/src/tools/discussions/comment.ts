import { type DiscussionCommentWriteInput, invalidArguments, type JsonObject } from "@hubward/core";
import type { Reader } from "@hubward/github";
import { DiscussionCommentByIdDocument, type PlacedDiscussionCommentFragment } from "../../generated/graphql.ts";
import { found } from "../shared/found.ts";

export type CommentInput = DiscussionCommentWriteInput & { commentNodeID: string };

export interface PlacedComment extends PlacedDiscussionCommentFragment {
  discussion: NonNullable<PlacedDiscussionCommentFragment["discussion"]>;
}

/** A node id reaches into any repository, so the comment is held to whatever else the call says of its place. */
export async function commentOf(input: CommentInput, github: Reader): Promise<PlacedComment> {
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
  const [actualOwner = "", actualRepo = ""] = repository.nameWithOwner.split("/");
  const { owner = actualOwner, repo = actualRepo } = input;
  if (`${owner}/${repo}`.toLowerCase() === repository.nameWithOwner.toLowerCase()) return true;
  // The name may be one that the repository had before.
  return (await github.rest("GET /repos/{owner}/{repo}", { owner, repo })).node_id === repository.id;
}

/** A comment as the target of a preview. The call need not name the repository, so the target does. */
export function targetOf({ author, body, url, discussion: { number, repository } }: PlacedComment): JsonObject {
  return {
    repository: repository.nameWithOwner,
    public: !repository.isPrivate,
    number,
    user: author?.login,
    body,
    html_url: url,
  };
}

export function nameOf({ replyTo, discussion }: PlacedComment): string {
  return `a ${replyTo ? "reply" : "comment"} in discussion #${discussion.number} of ${discussion.repository.nameWithOwner}`;
}
