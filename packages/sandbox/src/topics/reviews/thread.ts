import type { User } from "../../world/accounts.ts";
import { type Entity, isVisible, register, unregister } from "../../world/entity.ts";
import { remove, sortedBy } from "../../world/lists.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Context, type World } from "../../world/world.ts";
import type { PullRequest } from "../pulls/pull.ts";
import type { Anchor } from "./anchor.ts";
import type { Review } from "./review.ts";

export interface Thread extends Entity<"PullRequestReviewThread"> {
  repository: Repository;
  pullRequest: PullRequest;
  /** Where it was started. */
  anchor: Anchor;
  comments: ReviewComment[];
  resolvedBy: User | null;
}

export interface ReviewComment extends Entity<"PullRequestReviewComment"> {
  repository: Repository;
  thread: Thread;
  review: Review;
  body: string;
  createdAt: Date;
  updatedAt: Date;
}

export const threadsOf = attached<PullRequest, Thread[]>(() => []);

/** Oldest first, without those of pending reviews. */
export function reviewCommentsOf(pull: PullRequest): ReviewComment[] {
  const comments = threadsOf(pull).flatMap((thread) => thread.comments);
  return sortedBy(
    comments.filter(({ review }) => review.state !== "PENDING"),
    ({ id }) => id,
  );
}

export function commentsIn(review: Review): ReviewComment[] {
  return threadsOf(review.pullRequest).flatMap(({ comments }) =>
    comments.filter((comment) => comment.review === review),
  );
}

export function addThread(world: World, review: Review, anchor: Anchor, body: string): ReviewComment {
  const { repository, pullRequest } = review;
  const visibleTo = (context: Context): boolean => isVisible(review, context);
  const fields = { repository, pullRequest, anchor, comments: [], resolvedBy: null, visibleTo };
  const thread = register<Thread>(world, "PullRequestReviewThread", fields);
  threadsOf(pullRequest).push(thread);
  return addToThread(world, review, thread, body);
}

export function addToThread(world: World, review: Review, thread: Thread, body: string): ReviewComment {
  const now = world.clock.now();
  const comment = register<ReviewComment>(world, "PullRequestReviewComment", {
    repository: thread.repository,
    thread,
    review,
    body,
    createdAt: now,
    updatedAt: now,
    visibleTo: (context) => isVisible(review, context),
  });
  thread.comments.push(comment);
  return comment;
}

/** A thread goes with its last comment. */
export function removeFromThread(world: World, comment: ReviewComment): void {
  const { thread } = comment;
  remove(thread.comments, comment);
  unregister(world, comment);
  if (thread.comments.length > 0) return;
  remove(threadsOf(thread.pullRequest), thread);
  unregister(world, thread);
}
