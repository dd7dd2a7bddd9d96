import { authorize, hasRole } from "../../world/access.ts";
import { unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { forbidden } from "../../world/refusal.ts";
import { passesPermissions } from "../../world/tokens.ts";
import type { Session } from "../../world/world.ts";
import { commitsOf, type PullRequest } from "../pulls/pull.ts";
import { type Anchor, locate, type Placement } from "./anchor.ts";
import {
  checkReviewBody,
  checkVerdict,
  publish,
  refuseReview,
  type Review,
  type ReviewEvent,
  reviewsOf,
  startReview,
} from "./review.ts";
import { addThread, addToThread, commentsIn, removeFromThread, type ReviewComment, type Thread } from "./thread.ts";

export interface NewThread extends Placement {
  body: string;
}

export interface NewReview {
  /** By default the head. */
  sha?: string | null;
  body?: string | null;
  /** Without one, the review stays pending. */
  event?: ReviewEvent | null;
  threads?: NewThread[];
}

export function authorizeReview(session: Session, { repository, issue }: PullRequest): void {
  authorize(session, repository, issue.locked ? "write" : "read", () => forbidden("The conversation is locked."));
}

/** One comment that has no place in the diff fails the whole review. */
export function createReview(session: Session, pull: PullRequest, wanted: NewReview): Review {
  const { body, event, threads = [] } = wanted;
  const sha = wanted.sha || pull.head.sha;
  if (sha !== pull.head.sha && !commitsOf(pull).some((commit) => commit.sha === sha)) {
    throw refuseReview("The commit is not part of the pull request");
  }
  if (event) checkVerdict(session, pull, event, Boolean(body) || threads.length > 0);
  const anchored = threads.map((thread) => ({ anchor: anchorFor(pull, sha, thread), body: thread.body }));

  const review = startReview(session, pull, sha, body ?? "");
  for (const thread of anchored) addThread(session.world, review, thread.anchor, thread.body);
  if (event) publish(session, review, event);
  return review;
}

export function anchorFor(pull: PullRequest, sha: string, thread: NewThread): Anchor {
  checkComment(thread.body);
  const anchor = locate(pull, sha, thread);
  if (typeof anchor === "string") throw refuseReview(anchor);
  return anchor;
}

export function submitReview(session: Session, review: Review, event: ReviewEvent, newBody?: string | null): void {
  const body = newBody ?? review.body;
  if (review.state !== "PENDING") throw refuseReview("Can not submit a non-pending pull request review");
  checkReviewBody(body);
  checkVerdict(session, review.pullRequest, event, body !== "" || commentsIn(review).length > 0);
  review.body = body;
  publish(session, review, event);
}

export function deleteReview({ world }: Session, review: Review): void {
  if (review.state !== "PENDING") throw refuseReview("Can not delete a non-pending pull request review");
  for (const comment of commentsIn(review)) removeFromThread(world, comment);
  remove(reviewsOf(review.pullRequest), review);
  unregister(world, review);
}

export function dismissReview(session: Session, review: Review): void {
  authorize(session, review.repository, "write");
  if (review.state !== "APPROVED" && review.state !== "CHANGES_REQUESTED")
    throw refuseReview(`Can not dismiss a ${review.state.toLowerCase()} pull request review`);
  review.state = "DISMISSED";
}

/** A reply outside a pending review is a review of its own, published at once. */
export function reply(session: Session, thread: Thread, body: string, pending?: Review): ReviewComment {
  checkComment(body);
  const review = pending ?? startReview(session, thread.pullRequest, thread.pullRequest.head.sha);
  const comment = addToThread(session.world, review, thread, body);
  if (!pending) publish(session, review, "COMMENT");
  return comment;
}

export function checkComment(body: string): void {
  if (body.trim() === "") throw refuseReview("Body can't be blank");
  checkReviewBody(body);
}

export function mayResolve({ viewer }: Session, { repository, pullRequest }: Thread): boolean {
  if (!passesPermissions(viewer.token, "write", "contents")) return false;
  return viewer === pullRequest.issue.author || hasRole(viewer, repository, "write");
}
