import type { Inverse } from "@hubward/changes";
import type { ReviewDeletion, ReviewSummary } from "@hubward/core";
import { resource } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Pins, Plan, Write } from "../../operation.ts";
import { needsToJoin, targetOf } from "../issues/issue.ts";
import { codeTargetOf } from "../pull-requests/merging.ts";
import { readPullCode } from "../pull-requests/pull-code.ts";
import { pullNamed, pullParams, pinsOf, type Pull, type PullName, readPull } from "../pull-requests/pull-request.ts";
import { inverse } from "../shared/inverse.ts";
import { landed } from "../shared/recovery.ts";
import { previewOf, type ReviewComment } from "./anchors.ts";
import { codeOf, previewCode } from "./code-preview.ts";
import {
  isOutcomeOf,
  pendingPins,
  type RawReview,
  readReviewComments,
  readReviews,
  readReviewer,
  requirePending,
  requireSubmittable,
  VERBS,
  type Verdict,
  warnIfOutdated,
} from "./review.ts";
import { requestBaseline, takingBack } from "./taking-back.ts";
import { readAnchors } from "./threads.ts";

type Submission = PullName & Verdict & Required<Pick<Verdict, "event">>;

export const submitPending: Write<Submission, ReviewSummary> = async (input, context) => {
  const { github, warn, redactor, interrupted } = context;
  const [pull, reviews, reviewer] = await Promise.all([
    readPull(input, github),
    readReviews(input, github),
    readReviewer(input, github),
  ]);
  const earlier = reviews.find(({ id }) => id === interrupted?.baseline.review_id);
  if (interrupted && earlier && isOutcomeOf(input.event, earlier))
    return { ...landed<ReviewSummary>(earlier), ...takingBack(input, interrupted.baseline) };
  const { review, comments, hunks, pins } = await readPending(input, reviews, github);
  const placed = comments.map((comment, index) => ({ comment, code: codeOf(hunks[index] ?? "", comment, redactor) }));
  const { event, body = review.body || undefined } = input;
  requireSubmittable(pull, { event, body }, comments, reviewer);
  warnIfOutdated(pull, review.commit_id, warn);
  const request = { ...pullParams(input), review_id: review.id, event, body };
  const baseline = { review_id: review.id, ...requestBaseline(pull, reviewer) };
  return {
    summary: `${VERBS[event]} pull request #${pull.number}`,
    target: codeTargetOf(pull),
    readCode: event === "APPROVE" ? () => readPullCode(input, pull, context) : undefined,
    needs: needsToJoin(pull),
    change: {
      after: { event, commit_id: review.commit_id, body, ...previewOf(comments) },
      diff: previewCode(placed, warn),
    },
    pins: { ...pinsOf(pull), ...pins },
    baseline,
    ...takingBack(input, baseline),
    commit: (writer) =>
      writer.rest("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events", request),
  };
};

export const deletePending: Write<PullName, ReviewDeletion> = async (input, { github, interrupted }) => {
  const [pull, reviews] = await Promise.all([readPull(input, github), readReviews(input, github)]);
  const earlierId = interrupted?.baseline.review_id;
  if (typeof earlierId === "number" && !reviews.some(({ id }) => id === earlierId))
    return landed({ id: earlierId, deleted: true });
  const pending = await readPending(input, reviews, github);
  const { review, comments, pins } = pending;
  const request = { ...pullParams(input), review_id: review.id };
  return {
    summary: `Delete your pending review of pull request #${pull.number}`,
    target: targetOf(pull),
    change: { before: { state: review.state, body: review.body, ...previewOf(comments) }, after: { state: "deleted" } },
    pins,
    baseline: { review_id: review.id },
    ...remaking(pullNamed(input), pull, pending),
    async commit(writer) {
      await writer.rest("DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}", request);
      return { id: review.id, deleted: true };
    },
  };
};

function remaking(
  name: PullName,
  pull: Pull,
  { review, comments, commentIds, hasReplies }: Pending,
): Pick<Plan<object>, "undo" | "irreversible"> {
  if (hasReplies || (comments.length > 0 && review.commit_id !== pull.head.sha))
    return { irreversible: "Its replies, and its comments on an earlier commit, cannot be put back in their places." };
  const start = { ...name, body: review.body || undefined, commitID: review.commit_id ?? undefined };
  const adding = (comment: Pending["comments"][number], index: number): Inverse => ({
    remakes: { id: String(commentIds[index]), argument: "comment_id", member: "comment_id" },
    ...inverse(
      "add_comment_to_pending_review",
      { ...name, ...comment, subjectType: comment.line === undefined ? "FILE" : "LINE" },
      { [resource.issue(pull.number)]: { head_sha: pull.head.sha } },
    ),
  });
  const remakes = { id: String(review.id), argument: "review_id", member: "id" };
  return {
    undo: [
      { ...inverse("pull_request_review_write", { method: "create", ...start }), remakes },
      ...comments.map(adding),
    ],
  };
}

interface Pending {
  review: RawReview;
  comments: ReviewComment[];
  commentIds: number[];
  /** The diff under each comment. */
  hunks: string[];
  hasReplies: boolean;
  pins: Pins;
}

/** The review may have been begun in a browser, so the caller need not know what is in it. */
async function readPending(name: PullName, reviews: RawReview[], github: Reader): Promise<Pending> {
  const review = requirePending(name, reviews);
  const rows = await readReviewComments(name, review.id, github);
  // That route gives only positions in the patch.
  const anchors = new Map(rows.length > 0 ? await readAnchors(name, github) : []);
  const comments = rows.map(({ id, in_reply_to_id, path, body }) => ({
    path,
    ...anchors.get(in_reply_to_id ?? id),
    body,
  }));
  const hasReplies = rows.some(({ in_reply_to_id }) => in_reply_to_id);
  return {
    review,
    comments,
    commentIds: rows.map(({ id }) => id),
    hunks: rows.map(({ diff_hunk }) => diff_hunk),
    hasReplies,
    pins: pendingPins(name, review, comments),
  };
}
