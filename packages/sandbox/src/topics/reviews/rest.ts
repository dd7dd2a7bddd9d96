import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { isVisible } from "../../world/entity.ts";
import { pullOf } from "../pulls/targets.ts";
import { DiffComment, toThread } from "./input.ts";
import { authorizeReview, createReview, deleteReview, dismissReview, submitReview } from "./operations.ts";
import { renderReview, renderReviewComment } from "./render.ts";
import { refuseReview, reviewsOf } from "./review.ts";
import { reviewOf } from "./targets.ts";
import { commentsIn } from "./thread.ts";

const Submission = z.object({ event: z.enum(["APPROVE", "REQUEST_CHANGES", "COMMENT"]), body: z.string().optional() });
const NewReview = Submission.extend({ commit_id: z.string(), comments: z.array(DiffComment) }).partial();
const Dismissal = z.object({ message: z.string() });

const WITHOUT_LINES = {
  line: undefined,
  side: undefined,
  start_line: undefined,
  start_side: undefined,
  original_line: undefined,
  original_start_line: undefined,
  subject_type: undefined,
};

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews", (call) =>
    paged(
      call,
      reviewsOf(pullOf(call)).filter((review) => isVisible(review, call)),
      renderReview,
    ),
  ),

  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}", (call) =>
    ok(renderReview(reviewOf(call), call)),
  ),

  route("GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/comments", (call) =>
    paged(call, commentsIn(reviewOf(call)), (comment) => {
      // Its schema allows lines and sides, but recordings of this route have only positions.
      const json = { ...renderReviewComment(comment, call), ...WITHOUT_LINES };
      return { ...json, position: json.position ?? null };
    }),
  ),

  route("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews", (call) => {
    const pull = pullOf(call);
    authorizeReview(call, pull);
    const { commit_id, comments = [], ...review } = bodyOf(call, NewReview);
    // This route has no comments on whole files.
    if (comments.some(({ line, position }) => (line ?? position) === undefined))
      throw refuseReview("Line could not be resolved");
    return ok(
      renderReview(createReview(call, pull, { ...review, sha: commit_id, threads: comments.map(toThread) }), call),
    );
  }),

  route("POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/events", (call) => {
    const review = reviewOf(call);
    authorizeReview(call, review.pullRequest);
    const { event, body } = bodyOf(call, Submission);
    submitReview(call, review, event, body);
    return ok(renderReview(review, call));
  }),

  route("DELETE /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}", (call) => {
    const review = reviewOf(call);
    deleteReview(call, review);
    return ok(renderReview(review, call));
  }),

  route("PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}/dismissals", (call) => {
    const review = reviewOf(call);
    bodyOf(call, Dismissal);
    dismissReview(call, review);
    return ok(renderReview(review, call));
  }),
];
