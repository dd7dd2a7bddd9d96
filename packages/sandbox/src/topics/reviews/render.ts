import type { Schema } from "../../rest/route.ts";
import { associationOf } from "../../world/access.ts";
import { timestamp } from "../../world/clock.ts";
import { repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAuthor } from "../accounts/render.ts";
import { issueUrls } from "../issues/render.ts";
import { pullUrl } from "../pulls/render.ts";
import { renderRollup } from "../reactions/render.ts";
import { follow } from "./anchor.ts";
import type { Review } from "./review.ts";
import type { ReviewComment } from "./thread.ts";

export function renderReview(review: Review, context: Context): Schema<"pull-request-review"> {
  const pull = pullUrl(review.pullRequest, context);
  const html = `${issueUrls(review.pullRequest.issue, context).web}#pullrequestreview-${review.id}`;
  return {
    id: review.id,
    node_id: review.nodeId,
    state: review.state,
    body: review.body,
    user: renderAuthor(review.author, context),
    author_association: associationOf(review.author, review.repository),
    commit_id: review.sha,
    submitted_at: timestamp(review.submittedAt) ?? undefined,
    html_url: html,
    pull_request_url: pull,
    _links: { html: { href: html }, pull_request: { href: pull } },
  };
}

/** An outdated comment has only its original line and position. */
export function renderReviewComment(
  comment: ReviewComment,
  context: Context,
): Schema<"pull-request-review-comment"> & { original_position: number } {
  const { id, review, thread } = comment;
  const { anchor, pullRequest } = thread;
  const current = follow(pullRequest, anchor);
  const url = `${repositoryUrls(comment.repository, context).api}/pulls/comments/${id}`;
  const html = `${issueUrls(pullRequest.issue, context).web}#discussion_r${id}`;
  const pull = pullUrl(pullRequest, context);
  return {
    id,
    node_id: comment.nodeId,
    pull_request_review_id: review.id,
    in_reply_to_id: thread.comments[0] === comment ? undefined : thread.comments[0]?.id,
    body: comment.body,
    user: renderAuthor(review.author, context),
    author_association: associationOf(review.author, comment.repository),
    reactions: renderRollup(comment, url),
    path: anchor.path,
    subject_type: anchor.line === null ? "file" : "line",
    diff_hunk: anchor.diffHunk,
    side: anchor.side,
    start_side: anchor.startSide,
    commit_id: (current ?? anchor).sha,
    line: current?.line ?? undefined,
    start_line: current?.startLine ?? null,
    position: current?.position,
    original_commit_id: anchor.sha,
    original_line: anchor.line ?? undefined,
    original_start_line: anchor.startLine,
    original_position: anchor.position,
    created_at: timestamp(comment.createdAt),
    updated_at: timestamp(comment.updatedAt),
    url,
    html_url: html,
    pull_request_url: pull,
    _links: { self: { href: url }, html: { href: html }, pull_request: { href: pull } },
  };
}
