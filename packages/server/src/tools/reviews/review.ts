import type { PullRequestReviewWriteInput } from "@hubward/core";
import { Failure, invalidArguments, resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Context, Pins } from "../../operation.ts";
import { isHead, pullParams, type Pull, type PullName } from "../pull-requests/pull-request.ts";
import { fingerprint } from "../shared/changes.ts";
import { readLogin } from "../shared/viewer.ts";

export type RawReview = Schemas["pull-request-review"];
export type Verdict = Pick<PullRequestReviewWriteInput, "event" | "body">;

export const VERBS = {
  APPROVE: "Approve",
  REQUEST_CHANGES: "Request changes to",
  COMMENT: "Review, without a verdict,",
};

const STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" };

/** Whether a review is as `event` leaves it. A verdict may have been dismissed since, as by a push. */
export function isOutcomeOf(event: Verdict["event"], { state }: RawReview): boolean {
  if (event === undefined) return state === "PENDING";
  return state === STATES[event] || (state === "DISMISSED" && event !== "COMMENT");
}

/** The caller has at most one on a pull request, and its id is among the pins. */
export function pendingResource({ pullNumber }: PullName): string {
  return resource.inRepository("pending-reviews", pullNumber);
}

/** What submitting or deleting it rests on. */
export function pendingPins(name: PullName, { id, body }: { id: number; body: unknown }, comments: object[]): Pins {
  return { [pendingResource(name)]: { review_id: id, review: fingerprint([body, comments]) } };
}

export function readReviews(name: PullName, github: Reader): Promise<RawReview[]> {
  return github.all("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", pullParams(name));
}

export function readReviewComments(
  name: PullName,
  review_id: number,
  github: Reader,
): Promise<Schemas["review-comment"][]> {
  const route = "GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments";
  return github.all(route, { ...pullParams(name), review_id });
}

/** GitHub shows a pending review only to its author, who can have just one. */
export function findPending(reviews: RawReview[]): RawReview | undefined {
  return reviews.find(({ state }) => state === "PENDING");
}

export function requirePending(name: PullName, reviews: RawReview[]): RawReview {
  const review = findPending(reviews);
  if (review) return review;
  throw new Failure("not_found", `You have no pending review on pull request #${name.pullNumber}.`, {
    hint: "Start one by creating a review without `event`.",
  });
}

/** Refuses a verdict that GitHub is sure to refuse. */
export function requireSubmittable(
  pull: Pull,
  { event, body }: Verdict,
  comments: unknown[],
  reviewer: string | undefined,
): void {
  if (event === undefined) return;
  if (event !== "APPROVE" && !body && comments.length === 0)
    throw invalidArguments(`A review with the event ${event} needs a \`body\``);
  if (reviewer !== undefined && reviewer === pull.user.login) {
    throw new Failure("forbidden", "You cannot approve, or request changes to, your own pull request.", {
      hint: "Use the event COMMENT, or request a review from someone else.",
    });
  }
}

/** Who approves or requests changes, if the review does either. */
export async function readReviewer({ event }: Verdict, github: Reader): Promise<string | undefined> {
  if (event === undefined || event === "COMMENT") return undefined;
  return readLogin(github).catch(() => undefined);
}

export function warnIfOutdated(pull: Pull, reviewed: string | null, warn: Context["warn"]): void {
  if (reviewed === null || isHead(pull, reviewed)) return;
  warn(
    `This reviews ${reviewed}, but the head is now ${pull.head.sha}. GitHub may count the verdict for the newer commits too.`,
  );
}
