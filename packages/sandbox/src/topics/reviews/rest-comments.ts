import * as z from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route } from "../../rest/route.ts";
import { authorize } from "../../world/access.ts";
import { sortedBy } from "../../world/lists.ts";
import { found, invalid, Refusal } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import type { PullRequest } from "../pulls/pull.ts";
import { pullOf } from "../pulls/targets.ts";
import { DiffComment, toThread } from "./input.ts";
import { authorizeReview, createReview, reply } from "./operations.ts";
import { renderReviewComment } from "./render.ts";
import { refuseReview } from "./review.ts";
import { reviewCommentOf } from "./targets.ts";
import { commentsIn, removeFromThread, type ReviewComment, reviewCommentsOf } from "./thread.ts";

const Reply = z.object({ body: z.string(), in_reply_to: z.int().optional() });
const NewComment = DiffComment.extend({
  commit_id: z.string(),
  subject_type: z.enum(["line", "file"]).default("line"),
});

export const commentRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/comments", (call) => {
    const { sort, direction } = call.query;
    const since = timeOf(call.query.since, "PullRequestReviewComment", "since");
    const comments = reviewCommentsOf(pullOf(call)).filter(({ updatedAt }) => !since || updatedAt >= since);
    const time = ({ createdAt, updatedAt }: ReviewComment): Date => (sort === "updated" ? updatedAt : createdAt);
    return paged(call, sortedBy(comments, time, sort && direction), renderReviewComment);
  }),

  route("GET /repos/{owner}/{repo}/pulls/comments/{comment_id}", (call) =>
    ok(renderReviewComment(reviewCommentOf(call), call)),
  ),

  route("PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}", (call) => {
    const comment = ownComment(call);
    comment.body = bodyOf(call, Reply).body;
    comment.updatedAt = call.world.clock.now();
    return ok(renderReviewComment(comment, call));
  }),

  route("DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}", (call) => {
    removeFromThread(call.world, ownComment(call));
    return noContent();
  }),

  route("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments", (call) => {
    const pull = pullOf(call);
    authorizeReview(call, pull);
    const { body, in_reply_to } = bodyOf(call, Reply);
    const comment = withFieldErrors(() =>
      in_reply_to === undefined
        ? startThread(call, pull, bodyOf(call, NewComment))
        : replyTo(call, pull, in_reply_to, body),
    );
    return created(renderReviewComment(comment, call));
  }),

  route("POST /repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies", (call) => {
    const pull = pullOf(call);
    authorizeReview(call, pull);
    const comment = withFieldErrors(() =>
      replyTo(call, pull, Number(call.params.comment_id), bodyOf(call, Reply).body),
    );
    return created(renderReviewComment(comment, call));
  }),
];

function startThread(session: Session, pull: PullRequest, given: z.infer<typeof NewComment>): ReviewComment {
  const onFile = given.subject_type === "file";
  if (!onFile && (given.line ?? given.position) === undefined) throw refuseReview("Line could not be resolved");
  const thread = onFile ? { path: given.path, body: given.body } : toThread(given);
  return found(
    commentsIn(createReview(session, pull, { sha: given.commit_id, event: "COMMENT", threads: [thread] }))[0],
  );
}

function replyTo(session: Session, pull: PullRequest, id: number, body: string): ReviewComment {
  const parent = found(
    reviewCommentsOf(pull).find((comment) => comment.id === id),
    "Parent comment not found",
  );
  if (parent.thread.comments[0] !== parent) throw refuseReview("Replies to replies are not supported");
  return reply(session, parent.thread, body);
}

/** Unlike the review routes, these give their errors as objects. */
function withFieldErrors(write: () => ReviewComment): ReviewComment {
  try {
    return write();
  } catch (error) {
    if (!(error instanceof Refusal) || error.errors.length === 0) throw error;
    throw invalid({ resource: "PullRequestReviewComment", code: "custom", message: error.reason });
  }
}

function ownComment(call: Call<"owner" | "repo" | "comment_id"> & Session): ReviewComment {
  const comment = reviewCommentOf(call);
  authorize(call, comment.repository, comment.review.author === call.viewer ? "read" : "write");
  return comment;
}
