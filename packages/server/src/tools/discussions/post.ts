import type { GetDiscussionInput } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import {
  AddDiscussionCommentDocument,
  type AddDiscussionCommentInput,
  NewestDiscussionCommentsDocument,
  type NewestPostsFragment,
  NewestRepliesDocument,
} from "../../generated/graphql.ts";
import type { Context, Plan } from "../../operation.ts";
import { isSameText } from "../shared/changes.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { inverse } from "../shared/inverse.ts";
import { nodesOf } from "../shared/lists.ts";
import { cannotTell } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { asStored } from "../shared/reversal.ts";
import { deletionPins } from "./comment.ts";

type Post = NonNullable<NonNullable<NewestPostsFragment["nodes"]>[number]>;
type Posted = Pick<Post, "id" | "url">;

/** How far back an interrupted post is looked for. A first attempt needs only the last one, as its watermark. */
const MAX_POSTS = 100;

export async function readNewestComments(
  { owner, repo, discussionNumber: number }: GetDiscussionInput,
  { github, interrupted }: Context,
): Promise<Post[]> {
  const variables = { owner, repo, number, last: interrupted ? MAX_POSTS : 1 };
  const { repository } = await github.graphql(NewestDiscussionCommentsDocument, variables);
  return nodesOf(repository?.discussion?.comments);
}

export async function readNewestReplies(id: string, { github, interrupted }: Context): Promise<Post[]> {
  const { node } = await github.graphql(NewestRepliesDocument, { id, last: interrupted ? MAX_POSTS : 1 });
  return node && "replies" in node ? nodesOf(node.replies) : [];
}

/** The part of a plan that adds a comment or reply after the `newest` ones. */
export function posting(
  { owner, repo }: RepositoryName,
  input: AddDiscussionCommentInput,
  newest: Post[],
  context: Context,
): Omit<Plan<Posted>, "summary"> {
  return {
    change: { after: { body: input.body } },
    baseline: watermark(newest.map(toRow)),
    unchanged: findPosted(input.body, newest, context),
    undoWith(posted) {
      const expects = deletionPins({
        id: posted.id,
        body: asStored({ body: input.body }, posted).body,
        isAnswer: false,
      });
      return [
        inverse("discussion_comment_write", { method: "delete", owner, repo, commentNodeID: posted.id }, expects),
      ];
    },
    commit: (writer) => post(writer, input),
  };
}

function findPosted(body: string, newest: Post[], { interrupted }: Context): Posted | undefined {
  if (!interrupted) return undefined;
  const later = newest.filter((one) => isPastWatermark(toRow(one), interrupted));
  const own = later.filter(({ viewerDidAuthor }) => viewerDidAuthor);
  const posted = own.find((one) => isSameText(one.body, body));
  if (posted) return posted;
  if (later.length === MAX_POSTS) throw cannotTell("too much has been written there since");
  if (own.some(({ lastEditedAt }) => lastEditedAt)) throw cannotTell("a later comment of yours has been edited");
  return undefined;
}

function toRow({ databaseId }: Post): { id: number } {
  return { id: databaseId ?? 0 };
}

async function post(writer: Writer, input: AddDiscussionCommentInput): Promise<Posted> {
  const { addDiscussionComment } = await writer.graphql(AddDiscussionCommentDocument, { input });
  return returned(addDiscussionComment?.comment);
}
