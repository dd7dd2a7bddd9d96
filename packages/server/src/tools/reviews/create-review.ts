import type { ReviewSummary } from "@hubward/core";
import type { Context, Write } from "../../operation.ts";
import { needsToJoin } from "../issues/issue.ts";
import { readFiles } from "../pull-requests/files.ts";
import { codeTargetOf } from "../pull-requests/merging.ts";
import {
  isHead,
  pullParams,
  pinsOf,
  type PullName,
  readPull,
  refusal,
  requireHead,
} from "../pull-requests/pull-request.ts";
import { isSameText } from "../shared/changes.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { landed, readViewer } from "../shared/recovery.ts";
import { type Anchor, previewOf, requireInDiff, toAnchor } from "./anchors.ts";
import {
  findPending,
  isOutcomeOf,
  type RawReview,
  readReviewComments,
  readReviews,
  reviewerOf,
  requireSubmittable,
  VERBS,
  type Verdict,
  warnIfOutdated,
} from "./review.ts";

interface NewReview extends PullName, Verdict {
  /** The commit that was reviewed, which may be an earlier one. */
  commitID?: string;
  expectedHeadSha?: string;
  comments?: (Anchor & { body: string })[];
}

/** Without an event, the review stays pending. */
export const createReview: Write<NewReview, ReviewSummary> = async (input, context) => {
  const { github, warn } = context;
  const { event, body, commitID = "" } = input;
  const comments = (input.comments ?? []).map((comment) => ({ ...toAnchor(comment), body: comment.body }));
  const [pull, reviews, reviewer, files] = await Promise.all([
    readPull(input, github),
    readReviews(input, github),
    reviewerOf(input, github),
    comments.length > 0 ? readFiles(input, github) : [],
  ]);
  const created = await findReview(input, reviews, context);
  if (created) return landed(created);
  requireHead(pull, input.expectedHeadSha);
  if (findPending(reviews))
    throw refusal(pull, "already has a pending review of yours", "Submit or delete that review first.");
  requireSubmittable(pull, input, comments, reviewer);
  requireInDiff(comments, pull, files);
  const commit_id = isHead(pull, commitID) ? pull.head.sha : commitID;
  warnIfOutdated(pull, commit_id, warn);

  return {
    summary: `${event ? VERBS[event] : "Start a pending review of"} pull request #${pull.number}`,
    target: codeTargetOf(pull),
    needs: needsToJoin(pull),
    change: { after: { event, commit_id, body, ...previewOf(comments) } },
    pins: pinsOf(pull),
    baseline: watermark(reviews),
    commit: (writer) =>
      writer.rest("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews", {
        ...pullParams(input),
        commit_id,
        event,
        body,
        comments: comments.map(({ startLine, startSide, ...rest }) => ({
          ...rest,
          start_line: startLine,
          start_side: startSide,
        })),
      }),
  };
};

/** The review that an interrupted attempt made. Its comments count too, since each reply is a review without a body. */
async function findReview(
  input: NewReview,
  reviews: RawReview[],
  { github, interrupted }: Context,
): Promise<RawReview | undefined> {
  if (!interrupted) return undefined;
  const { event, body, comments = [] } = input;
  const viewer = await readViewer(github);
  const own = reviews.filter((review) => review.user?.login === viewer && isPastWatermark(review, interrupted));
  for (const review of own.filter((one) => isOutcomeOf(event, one) && isSameText(one.body, body))) {
    const rows = comments.length > 0 ? await readReviewComments(input, review.id, github) : [];
    if (
      comments.every((comment) => rows.some((row) => row.path === comment.path && isSameText(row.body, comment.body)))
    )
      return review;
  }
  return undefined;
}
