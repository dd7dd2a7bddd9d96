import type { AddCommentToPendingReviewInput, ReviewThreadSummary } from "@hubward/core";
import { invalidArguments, resource } from "@hubward/core/internal";
import { AddThreadDocument, NewestThreadsDocument } from "../../generated/graphql.ts";
import type { Context, Draft, Handler, Pins } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";
import { readFiles } from "../pull-requests/files.ts";
import { readPull } from "../pull-requests/pull-request.ts";
import { isSameText } from "../shared/changes.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { ifExists } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";
import { cannotTell, landed } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { type Anchor, describeAnchor, requireInDiff, toAnchor } from "./anchors.ts";
import { pendingResource, readReviewComments, readReviews, requirePending } from "./review.ts";
import { toThread } from "./threads.ts";

export const addCommentToPendingReview: Handler<"add_comment_to_pending_review"> = async (input, context) => {
  const { github } = context;
  const { path, body, subjectType } = input;
  if (subjectType === "LINE" && input.line === undefined)
    throw invalidArguments("`line` is required when `subjectType` is LINE");
  const anchor = toAnchor(subjectType === "FILE" ? { path } : input);
  const created = await findThread(input, anchor, context);
  if (created) return landed<ReviewThreadSummary>(created);

  const [pull, reviews] = await Promise.all([readPull(input, github), readReviews(input, github)]);
  const review = requirePending(input, reviews);
  const [comments, files] = await Promise.all([
    readReviewComments(input, review.id, github),
    // The diff of an earlier commit has other lines.
    review.commit_id === pull.head.sha ? readFiles(input, github) : undefined,
  ]);
  if (files) requireInDiff([anchor], pull, files);

  const pins: Pins = {
    [pendingResource(input)]: { review_id: review.id },
    [resource.issue(pull.number)]: { head_sha: pull.head.sha },
  };
  return {
    summary: `Add a comment to your pending review of pull request #${pull.number}`,
    target: targetOf(pull),
    change: { after: { on: describeAnchor(anchor), body } },
    pins,
    baseline: { ...watermark(comments), review_id: review.id },
    async commit(writer) {
      const request = { pullRequestReviewId: review.node_id, ...anchor, subjectType, body };
      const { thread } = returned(
        (await writer.graphql(AddThreadDocument, { input: request })).addPullRequestReviewThread,
      );
      // GitHub answers a place outside the diff with no thread and no error.
      if (!thread)
        throw invalidArguments(`GitHub added no comment: ${describeAnchor(anchor)} is not in the diff under review`);
      return toThread(thread);
    },
  };
};

/** The thread that an interrupted attempt began, in a review that may have been submitted since. */
async function findThread(
  input: AddCommentToPendingReviewInput,
  { path, line }: Anchor,
  { github, interrupted }: Context,
): Promise<Draft<ReviewThreadSummary> | undefined> {
  if (!interrupted) return undefined;
  const { owner, repo, pullNumber: number, body } = input;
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
  const thread = threads.find(({ originalLine }) => line === undefined || originalLine === line);
  if (!thread && threads.length < alike.length) throw cannotTell("too many threads have been begun since");
  return thread && toThread(thread);
}
