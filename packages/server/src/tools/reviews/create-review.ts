import type { ReviewSummary } from "@hubward/core";
import type { Context, Write } from "../../operation.ts";
import { needsToJoin } from "../issues/issue.ts";
import { readAtHead } from "../pull-requests/at-head.ts";
import { readFiles } from "../pull-requests/files.ts";
import { codeTargetOf } from "../pull-requests/merging.ts";
import { readPullCode } from "../pull-requests/pull-code.ts";
import { isHead, pinsOf, type PullName, refusal, requireHead } from "../pull-requests/pull-request.ts";
import { isSameText } from "../shared/changes.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { landed, readViewer } from "../shared/recovery.ts";
import { previewOf } from "./anchors.ts";
import { previewCode } from "./code-preview.ts";
import { changesAtHead, isOnFile, placeComments, type WantedComment } from "./placing.ts";
import {
  findPending,
  isOutcomeOf,
  type RawReview,
  readReviewComments,
  readReviews,
  readReviewer,
  requireSubmittable,
  VERBS,
  type Verdict,
  warnIfOutdated,
} from "./review.ts";
import { type Begun, missingFrom, sendReview } from "./send-review.ts";
import { requestBaseline, takingBack } from "./taking-back.ts";

interface NewReview extends PullName, Verdict {
  /** The commit that was reviewed, which may be an earlier one. */
  commitID?: string;
  expectedHeadSha?: string;
  comments?: WantedComment[];
}

/** Without an event, the review stays pending. */
export const createReview: Write<NewReview, ReviewSummary> = async (input, context) => {
  const { github, warn } = context;
  const { event, body, commitID = "", comments: wanted = [] } = input;
  const [[pull, files], reviews, reviewer] = await Promise.all([
    readAtHead(input, context, async () => (wanted.length > 0 ? readFiles(input, github) : [])),
    readReviews(input, github),
    readReviewer(input, github),
  ]);
  const begun = await findReview(input, reviews, context);
  const baseline = context.interrupted?.baseline ?? { ...watermark(reviews), ...requestBaseline(pull, reviewer) };
  if (begun && isOutcomeOf(event, begun.review))
    return { ...landed<ReviewSummary>(begun.review), ...takingBack(input, baseline) };
  requireHead(pull, begun?.review.commit_id ?? input.expectedHeadSha);
  if (!begun && findPending(reviews))
    throw refusal(pull, "already has a pending review of yours", "Submit or delete that review first.");
  requireSubmittable(pull, input, wanted, reviewer);
  const placed = placeComments(wanted, changesAtHead(pull, files), context);
  const comments = placed.map(({ comment }) => comment);
  const commit_id = isHead(pull, commitID) ? pull.head.sha : commitID;
  warnIfOutdated(pull, commit_id, warn);

  return {
    summary: `${event ? VERBS[event] : "Start a pending review of"} pull request #${pull.number}`,
    target: codeTargetOf(pull),
    readCode: event === "APPROVE" ? () => readPullCode(input, pull, context) : undefined,
    needs: needsToJoin(pull),
    change: { after: { event, commit_id, body, ...previewOf(comments) }, diff: previewCode(placed, warn) },
    pins: pinsOf(pull),
    baseline,
    ...takingBack(input, baseline),
    resumes: begun !== undefined,
    commit: (writer) => sendReview({ ...input, commit_id, comments }, begun, writer),
  };
};

/** The review that an interrupted attempt made. Its comments count too, since each reply is a review without a body. */
async function findReview(
  input: NewReview,
  reviews: RawReview[],
  { github, interrupted }: Context,
): Promise<Begun | undefined> {
  if (!interrupted) return undefined;
  const { event, body, comments = [] } = input;
  const inSteps = comments.some(isOnFile);
  const viewer = await readViewer(github);
  const own = reviews.filter((review) => review.user?.login === viewer && isPastWatermark(review, interrupted));
  for (const review of own.filter((one) => isSameText(one.body, body))) {
    const isUnfinished = inSteps && review.state === "PENDING";
    if (!isUnfinished && !isOutcomeOf(event, review)) continue;
    const written = comments.length > 0 ? await readReviewComments(input, review.id, github) : [];
    if (missingFrom(written, comments).every((comment) => isUnfinished && isOnFile(comment)))
      return { review, written };
  }
  return undefined;
}
