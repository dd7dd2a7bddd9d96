import type { PullRequestReviewsArgs } from "@octokit/graphql-schema";
import { readCommit } from "../../git/objects.ts";
import { type Resolver, type Resolvers, resolvers, through } from "../../graphql/resolvers.ts";
import { isVisible } from "../../world/entity.ts";
import { sameName } from "../../world/lists.ts";
import { actor } from "../accounts/account.ts";
import { authorFields } from "../accounts/graphql.ts";
import { toNode } from "../commits/graphql.ts";
import type { PullRequest } from "../pulls/pull.ts";
import { follow } from "./anchor.ts";
import { mayResolve } from "./operations.ts";
import { renderReview, renderReviewComment } from "./render.ts";
import { type Review, reviewsOf, standingReviews } from "./review.ts";
import { commentsIn, type ReviewComment, type Thread, threadsOf } from "./thread.ts";

const reviewFields: Record<string, Resolver<Review>> = {
  ...authorFields,
  commit: ({ repository, sha }) => toNode(repository, readCommit(repository.git, sha)),
};

const placeFields: Record<string, Resolver<Thread>> = {
  path: ({ anchor }) => anchor.path,
  line: ({ pullRequest, anchor }) => follow(pullRequest, anchor)?.line,
  startLine: ({ pullRequest, anchor }) => follow(pullRequest, anchor)?.startLine,
  originalLine: ({ anchor }) => anchor.line,
  originalStartLine: ({ anchor }) => anchor.startLine,
  subjectType: ({ anchor }) => (anchor.line === null ? "FILE" : "LINE"),
  pullRequest: ({ pullRequest }) => pullRequest,
};

export const graphql: Resolvers[] = [
  resolvers<PullRequest>("PullRequest", {
    reviews: (pull, { states, author }: PullRequestReviewsArgs, session) =>
      reviewsOf(pull).filter(
        (review) =>
          isVisible(review, session) &&
          (states?.includes(review.state) ?? true) &&
          (!author || sameName(author, review.author.login)),
      ),
    latestReviews(pull) {
      const submitted = reviewsOf(pull).filter(({ submittedAt }) => submittedAt);
      const latest = new Map(submitted.map((review) => [review.author, review]));
      return [...latest.values()].filter(({ author }) => !pull.requestedUsers.includes(author));
    },
    latestOpinionatedReviews: standingReviews,
    reviewThreads: (pull, _, session) => threadsOf(pull).filter((thread) => isVisible(thread, session)),
  }),

  resolvers<Review>("PullRequestReview", {
    ...reviewFields,
    comments: commentsIn,
    url: (review, _, session) => renderReview(review, session).html_url,
  }),

  resolvers<Thread>("PullRequestReviewThread", {
    ...placeFields,
    diffSide: ({ anchor }) => anchor.side,
    startDiffSide: ({ anchor }) => anchor.startSide,
    isOutdated,
    isResolved: ({ resolvedBy }) => resolvedBy !== null,
    isCollapsed: ({ resolvedBy }) => resolvedBy !== null,
    resolvedBy: ({ resolvedBy }) => actor(resolvedBy),
    viewerCanResolve: (thread, _, session) => !thread.resolvedBy && mayResolve(session, thread),
    viewerCanUnresolve: (thread, _, session) => thread.resolvedBy !== null && mayResolve(session, thread),
    comments: ({ comments }, _, session) => comments.filter((comment) => isVisible(comment, session)),
  }),

  resolvers<ReviewComment>("PullRequestReviewComment", {
    ...through(({ review }: ReviewComment) => review, reviewFields),
    ...through(({ thread }: ReviewComment) => thread, placeFields),
    diffHunk: ({ thread }) => thread.anchor.diffHunk,
    outdated: ({ thread }) => isOutdated(thread),
    state: ({ review }) => (review.state === "PENDING" ? "PENDING" : "SUBMITTED"),
    pullRequestReview: ({ review }) => review,
    replyTo: (comment) => (comment.thread.comments[0] === comment ? null : comment.thread.comments[0]),
    url: (comment, _, session) => renderReviewComment(comment, session).html_url,
  }),
];

function isOutdated({ pullRequest, anchor }: Thread): boolean {
  return follow(pullRequest, anchor) === undefined;
}
