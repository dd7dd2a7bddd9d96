import type { DiscussionReply } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import {
  DiscussionCommentsDocument,
  type DiscussionPostFragment,
  DiscussionRepliesDocument,
  type DiscussionReplyPageFragment,
} from "../../generated/graphql.ts";
import type { Draft, Handler } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { connectionList, connectionPage, nodesOf } from "../shared/lists.ts";

export const getDiscussionComments: Handler<"get_discussion_comments"> = async (input, { github, page }) => {
  const { owner, repo, discussionNumber: number, includeReplies: withReplies = false } = input;
  const variables = { owner, repo, number, withReplies, ...connectionPage(page) };
  const { repository } = await github.graphql(DiscussionCommentsDocument, variables);
  const comments = connectionList(found(repository?.discussion, `Discussion #${number} of ${owner}/${repo}`).comments);
  const items = comments.items.map(async ({ replies, replyCount, ...comment }) => ({
    ...toPost(comment),
    replyTotalCount: replyCount.totalCount || undefined,
    replies: replies && (await allReplies({ owner, repo, id: comment.id }, replies, github)).map(toPost),
  }));
  return { ...comments, items: await Promise.all(items) };
};

async function allReplies(
  thread: RepositoryName & { id: string },
  page: DiscussionReplyPageFragment,
  github: Reader,
): Promise<DiscussionPostFragment[]> {
  if (!page.pageInfo.hasNextPage) return nodesOf(page);
  const { node } = await github.graphql(DiscussionRepliesDocument, { ...thread, after: page.pageInfo.endCursor });
  const next = found(node && "replies" in node ? node.replies : undefined, `The comment ${thread.id}`);
  return [...nodesOf(page), ...(await allReplies(thread, next, github))];
}

function toPost(post: DiscussionPostFragment): Draft<DiscussionReply> {
  return { ...post, isAnswer: post.isAnswer || undefined, deleted: post.deletedAt ? true : undefined };
}
