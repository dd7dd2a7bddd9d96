import { hasRole } from "../../world/access.ts";
import type { User } from "../../world/accounts.ts";
import { type Entity, register } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { checkBodyLength, Refusal } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session } from "../../world/world.ts";
import { touch } from "../issues/issue.ts";
import type { PullRequest } from "../pulls/pull.ts";

const STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" } as const;

export type ReviewEvent = keyof typeof STATES;

export interface Review extends Entity<"PullRequestReview"> {
  repository: Repository;
  pullRequest: PullRequest;
  author: User;
  body: string;
  state: "PENDING" | "DISMISSED" | (typeof STATES)[ReviewEvent];
  sha: string;
  createdAt: Date;
  submittedAt: Date | null;
}

/** Oldest first. A pending review is visible only to its author. */
export const reviewsOf = attached<PullRequest, Review[]>(() => []);

export function findPending(pull: PullRequest, user: User): Review | undefined {
  return reviewsOf(pull).find(({ author, state }) => author === user && state === "PENDING");
}

/** The last approval or request for changes by each reviewer who has push access, unless it was dismissed. */
export function standingReviews(pull: PullRequest): Review[] {
  const opinions = reviewsOf(pull).filter(
    ({ state, author }) => state !== "PENDING" && state !== "COMMENTED" && hasRole(author, pull.repository, "write"),
  );
  return [...new Map(opinions.map((review) => [review.author, review])).values()].filter(
    ({ state }) => state !== "DISMISSED",
  );
}

export function startReview({ world, viewer }: Session, pull: PullRequest, sha: string, body = ""): Review {
  if (findPending(pull, viewer)) throw refuseReview("User can only have one pending review per pull request");
  checkReviewBody(body);
  const review: Review = register<Review>(world, "PullRequestReview", {
    repository: pull.repository,
    pullRequest: pull,
    author: viewer,
    body,
    state: "PENDING",
    sha,
    createdAt: world.clock.now(),
    submittedAt: null,
    visibleTo: (context) => review.state !== "PENDING" || context.viewer === viewer,
  });
  reviewsOf(pull).push(review);
  return review;
}

/** `hasContent` says whether the review has a body or any comment. */
export function checkVerdict({ viewer }: Session, pull: PullRequest, event: ReviewEvent, hasContent: boolean): void {
  if (event !== "COMMENT" && viewer === pull.issue.author) {
    throw refuseReview(`Can not ${event === "APPROVE" ? "approve" : "request changes on"} your own pull request`);
  }
  if (event !== "APPROVE" && !hasContent) throw refuseReview("You need to leave a comment with this review");
}

export function publish(session: Session, review: Review, event: ReviewEvent): void {
  review.state = STATES[event];
  review.submittedAt = touch(session, review.pullRequest.issue);
  remove(review.pullRequest.requestedUsers, review.author);
}

export function checkReviewBody(body: string): void {
  try {
    checkBodyLength("PullRequestReview", body);
  } catch (error) {
    throw error instanceof Refusal ? refuseReview(error.reason) : error;
  }
}

/** The review routes give their errors as plain strings. */
export function refuseReview(reason: string): Refusal {
  return new Refusal(422, "Unprocessable Entity", [reason]);
}
