import * as z from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import type { RepositoryCall } from "../../rest/targets.ts";
import type { Session } from "../../world/world.ts";
import { authorizeComment, authorizeCommentEdit } from "./edit.ts";
import { addComment, type Comment, deleteComment, editComment } from "./issue.ts";
import { renderComment } from "./render.ts";
import { commentOf, issueOf } from "./targets.ts";

const NewComment = z.object({ body: z.string() });

export const commentRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/issues/{issue_number}/comments", (call) => {
    const since = timeOf(call.query.since, "IssueComment", "since");
    const comments = issueOf(call).comments.filter(({ updatedAt }) => !since || updatedAt >= since);
    return paged(call, comments, renderComment);
  }),

  route("GET /repos/{owner}/{repo}/issues/comments/{comment_id}", (call) => ok(renderComment(commentOf(call), call))),

  route("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", (call) => {
    const issue = issueOf(call);
    authorizeComment(call, issue);
    return created(renderComment(addComment(call, issue, bodyOf(call, NewComment).body), call));
  }),

  route("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", (call) => {
    const comment = ownComment(call);
    editComment(call, comment, bodyOf(call, NewComment).body);
    return ok(renderComment(comment, call));
  }),

  route("DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}", (call) => {
    deleteComment(call, ownComment(call));
    return noContent();
  }),
];

function ownComment(call: RepositoryCall<"comment_id"> & Session): Comment {
  const comment = commentOf(call);
  authorizeCommentEdit(call, comment);
  return comment;
}
