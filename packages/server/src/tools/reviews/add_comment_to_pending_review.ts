import type { Inverse } from "@hubward/changes";
import type { AddCommentToPendingReviewInput, AddCommentToPendingReviewOutput } from "@hubward/core";
import { invalidArguments, resource } from "@hubward/core/internal";
import { NewestThreadsDocument, type OpeningCommentFragment, type ThreadFragment } from "../../generated/graphql.ts";
import type { Context, Draft, Handler, Pins } from "../../operation.ts";
import { deletingComment } from "../issues/comment.ts";
import { targetOf } from "../issues/issue.ts";
import { readAtHead } from "../pull-requests/at-head.ts";
import { readFiles } from "../pull-requests/files.ts";
import { isSameText } from "../shared/changes.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { ifExists } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";
import { cannotTell, landed } from "../shared/recovery.ts";
import { describeAnchor } from "./anchors.ts";
import { previewCode } from "./code-preview.ts";
import { changesAtHead, placeComment, readChangesAt } from "./placing.ts";
import { pendingResource, readReviewComments, readReviews, requirePending } from "./review.ts";
import { addThread, toThread } from "./threads.ts";

export const addCommentToPendingReview: Handler<"add_comment_to_pending_review"> = async (input, context) => {
  const { github } = context;
  const { path, body, subjectType } = input;
  if (subjectType === "LINE" && input.line === undefined && input.quote === undefined)
    throw invalidArguments("`quote` or `line` is required when `subjectType` is LINE");
  // The result names the thread, but what can be deleted is its comment.
  let begun = await findThread(input, context);
  const undoWith = (): Inverse[] =>
    nodesOf(begun?.comments).flatMap(({ fullDatabaseId, body: stored }) =>
      deletingComment({ ...input, body: stored }, "review").undoWith({ id: Number(fullDatabaseId) }),
    );
  const toResult = (thread: NonNullable<typeof begun>): Draft<AddCommentToPendingReviewOutput> => ({
    ...toThread(thread),
    comment_id: Number(nodesOf(thread.comments)[0]?.fullDatabaseId) || undefined,
  });
  if (begun) return { ...landed<AddCommentToPendingReviewOutput>(toResult(begun)), undoWith };

  const [[pull, files], reviews] = await Promise.all([
    readAtHead(input, context, () => readFiles(input, github)),
    readReviews(input, github),
  ]);
  const review = requirePending(input, reviews);
  const sha = review.commit_id ?? pull.head.sha;
  const [comments, changes] = await Promise.all([
    readReviewComments(input, review.id, github),
    sha === pull.head.sha ? changesAtHead(pull, files) : readChangesAt(pull, sha, context),
  ]);
  const placed = placeComment(subjectType === "FILE" ? { path, body } : input, changes, context);
  const { comment } = placed;

  const pins: Pins = {
    [pendingResource(input)]: { review_id: review.id },
    [resource.issue(pull.number)]: { head_sha: pull.head.sha },
  };
  return {
    summary: `Add a comment to your pending review of pull request #${pull.number}`,
    target: targetOf(pull),
    change: { after: { on: describeAnchor(comment), body }, diff: previewCode([placed], context.warn) },
    pins,
    baseline: { ...watermark(comments), review_id: review.id, line: comment.line },
    undoWith,
    async commit(writer) {
      const thread = await addThread(review, comment, writer);
      begun = thread;
      return toResult(thread);
    },
  };
};

/** The thread that an interrupted attempt began, in a review that may have been submitted since. */
async function findThread(
  input: AddCommentToPendingReviewInput,
  { github, interrupted }: Context,
): Promise<(ThreadFragment & OpeningCommentFragment) | undefined> {
  if (!interrupted) return undefined;
  const { owner, repo, pullNumber: number, path, body } = input;
  const { line = input.line } = interrupted.baseline;
  const comments = (await ifExists(readReviewComments(input, Number(interrupted.baseline.review_id), github))) ?? [];
  const alike = comments.filter(
    (row) => isPastWatermark(row, interrupted) && row.path === path && isSameText(row.body, body),
  );
  if (alike.length === 0) return undefined;

  // REST has neither the thread nor, while a comment is pending, its line.
  const { repository } = await github.graphql(NewestThreadsDocument, { owner, repo, number });
  const threads = nodesOf(repository?.pullRequest?.reviewThreads).filter((thread) =>
    alike.some(({ node_id }) => node_id === thread.comments.nodes?.[0]?.id),
  );
  const thread = threads.find(({ originalLine }) => input.subjectType === "FILE" || originalLine === line);
  if (!thread && threads.length < alike.length) throw cannotTell("too many threads have been begun since");
  return thread;
}
