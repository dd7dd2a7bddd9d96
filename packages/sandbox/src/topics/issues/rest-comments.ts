import { z } from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { authorize } from "../../world/access.ts";
import { forbidden } from "../../world/refusal.ts";
import { addComment } from "./issue.ts";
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
];
