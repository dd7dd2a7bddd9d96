import * as z from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import type { RepositoryCall } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { forbidden, lacksRights } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import { addComment, checkComment, type Comment, touch } from "./issue.ts";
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
    authorize(call, issue.repository, issue.locked ? "write" : "read", () =>
      forbidden("Unable to create comment because issue is locked."),
    );
    return created(renderComment(addComment(call, issue, bodyOf(call, NewComment).body), call));
  }),

  route("PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}", (call) => {
    const comment = ownComment(call);
    const { body } = bodyOf(call, NewComment);
    checkComment(body);
    comment.body = body;
    comment.updatedAt = touch(call, comment.issue);
    return ok(renderComment(comment, call));
  }),

  route("DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}", (call) => {
    const comment = ownComment(call);
    remove(comment.issue.comments, comment);
    unregister(call.world, comment);
    touch(call, comment.issue);
    return noContent();
  }),
];

/** Changing someone else's comment takes push access. */
function ownComment(call: RepositoryCall<"comment_id"> & Session): Comment {
  const comment = commentOf(call);
  authorize(call, comment.repository, comment.author === call.viewer ? "read" : "write", lacksRights);
  return comment;
}
