import type { ReviewThread, ReviewThreadSummary } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import type { Reader, Writer } from "@hubward/github";
import {
  AddThreadDocument,
  type AddThreadMutation,
  MoreThreadCommentsDocument,
  ReviewThreadsDocument,
  ThreadPlacesDocument,
  type ThreadCommentsFragment,
  type ThreadFragment,
} from "../../generated/graphql.ts";
import type { Draft, Read } from "../../operation.ts";
import type { PullName } from "../pull-requests/pull-request.ts";
import { found } from "../shared/found.ts";
import { connectionList, connectionPage, nodesOf } from "../shared/lists.ts";
import { returned } from "../shared/returned.ts";
import { type Anchor, describeAnchor, type ReviewComment, toAnchor } from "./anchors.ts";

type ThreadComment = NonNullable<NonNullable<ThreadCommentsFragment["nodes"]>[number]>;
type NewThread = NonNullable<NonNullable<AddThreadMutation["addPullRequestReviewThread"]>["thread"]>;

/** Only GraphQL knows a thread's id and whether it is resolved. */
export const listThreads: Read<PullName, { items: ReviewThread[] }> = async (
  { owner, repo, pullNumber },
  { github, page },
) => {
  const variables = { owner, repo, number: pullNumber, ...connectionPage(page) };
  const { repository } = await github.graphql(ReviewThreadsDocument, variables);
  const threads = connectionList(found(repository?.pullRequest, `Pull request #${pullNumber}`).reviewThreads);
  const items = threads.items.map(async (thread) => ({
    ...toThread(thread),
    is_collapsed: thread.isCollapsed,
    total_count: thread.comments.totalCount,
    comments: (await allComments(thread.id, thread.comments, github)).map((comment) => ({
      id: Number(comment.fullDatabaseId),
      author: comment.author?.login,
      body: comment.body,
      path: thread.path,
      line: thread.line,
      pending: comment.state === "PENDING" || undefined,
      html_url: comment.url,
      created_at: comment.createdAt,
      updated_at: comment.updatedAt,
    })),
  }));
  return { ...threads, items: await Promise.all(items) };
};

export async function addThread(
  pending: { node_id: string },
  comment: ReviewComment,
  writer: Writer,
): Promise<NewThread> {
  const subjectType = comment.line === undefined ? "FILE" : "LINE";
  const input = { pullRequestReviewId: pending.node_id, ...comment, subjectType } as const;
  const { thread } = returned((await writer.graphql(AddThreadDocument, { input })).addPullRequestReviewThread);
  // GitHub answers a place outside the diff with no thread and no error.
  if (!thread)
    throw invalidArguments(`GitHub added no comment: ${describeAnchor(comment)} is not in the diff under review`);
  return thread;
}

export function toThread(thread: ThreadFragment): Draft<ReviewThreadSummary> {
  const { id, path, line, startLine } = thread;
  return {
    id,
    is_resolved: thread.isResolved,
    is_outdated: thread.isOutdated,
    path,
    start_line: startLine === line ? undefined : startLine,
    line,
    original_line: line === null ? thread.originalLine : undefined,
    side: thread.diffSide,
  };
}

/** Where each thread is, by the id of its first comment. An outdated one is where it was written. */
export async function readAnchors(name: PullName, github: Reader, after?: string): Promise<[number, Anchor][]> {
  const { owner, repo, pullNumber: number } = name;
  const { repository } = await github.graphql(ThreadPlacesDocument, { owner, repo, number, after });
  const threads = found(repository?.pullRequest, `Pull request #${number}`).reviewThreads;
  const anchors = nodesOf(threads).map((thread): [number, Anchor] => {
    const [line, startLine] =
      thread.line === null ? [thread.originalLine, thread.originalStartLine] : [thread.line, thread.startLine];
    const anchor = {
      path: thread.path,
      line: line ?? undefined,
      startLine: startLine ?? undefined,
      side: thread.diffSide,
    };
    return [Number(nodesOf(thread.comments)[0]?.fullDatabaseId), toAnchor(anchor)];
  });
  const { hasNextPage, endCursor } = threads.pageInfo;
  return hasNextPage && endCursor ? [...anchors, ...(await readAnchors(name, github, endCursor))] : anchors;
}

async function allComments(id: string, page: ThreadCommentsFragment, github: Reader): Promise<ThreadComment[]> {
  const { hasNextPage, endCursor } = page.pageInfo;
  if (!hasNextPage || !endCursor) return nodesOf(page);
  const { node } = await github.graphql(MoreThreadCommentsDocument, { id, after: endCursor });
  const later = node && "comments" in node ? await allComments(id, node.comments, github) : [];
  return [...nodesOf(page), ...later];
}
