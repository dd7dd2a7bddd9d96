import type { ReviewThreadSummary } from "@hubward/core";
import type { Reader } from "@hubward/github";
import { type PullRequestReviewDecision, ReviewStateDocument } from "../../generated/graphql.ts";
import type { Draft } from "../../operation.ts";
import type { PullName } from "../pull-requests/pull-request.ts";
import { found } from "../shared/found.ts";
import { connectionList } from "../shared/lists.ts";
import type { RawReview } from "./review.ts";
import { toThread } from "./threads.ts";

export interface ReviewState {
  /** GitHub decides only where a rule asks for reviews. */
  decision: PullRequestReviewDecision | null;
  unresolved: Draft<ReviewThreadSummary>[];
  /** Asked along, since it spares most pull requests a query for their place in the queue. */
  hasMergeQueue: boolean;
}

export async function readReviewState(name: PullName, github: Reader, after?: string): Promise<ReviewState> {
  const { owner, repo, pullNumber } = name;
  const { repository } = await github.graphql(ReviewStateDocument, { owner, repo, number: pullNumber, after });
  const pull = found(repository?.pullRequest, `Pull request #${pullNumber}`);
  const { items, more } = connectionList(pull.reviewThreads);
  // The threads of the caller's pending review block nothing yet.
  const open = items.filter(({ isResolved, comments }) => !isResolved && comments.nodes?.[0]?.state !== "PENDING");
  const later = more ? (await readReviewState(name, github, more.position?.after)).unresolved : [];
  return {
    decision: pull.reviewDecision,
    unresolved: [...open.map(toThread), ...later],
    hasMergeQueue: pull.isMergeQueueEnabled,
  };
}

/** Each reviewer's last verdict, unless it was dismissed. A later comment does not withdraw one. */
export function standingVerdicts(reviews: RawReview[]): RawReview[] {
  const verdicts = reviews.filter(({ state }) => state !== "COMMENTED" && state !== "PENDING");
  const last = new Map(verdicts.map((review) => [review.user?.login, review]));
  return [...last.values()].filter(({ state }) => state !== "DISMISSED");
}
