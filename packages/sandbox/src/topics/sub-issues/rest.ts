import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import type { RepositoryCall } from "../../rest/targets.ts";
import { findById } from "../../world/entity.ts";
import { found, Refusal, unprocessable } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import { authorizeTriage } from "../issues/edit.ts";
import type { Issue } from "../issues/issue.ts";
import { renderIssue } from "../issues/render.ts";
import { issueOf } from "../issues/targets.ts";
import { addSubIssue, moveSubIssue, parentOf, removeSubIssue, subIssuesOf } from "./sub-issue.ts";

const SubIssue = z.object({ sub_issue_id: z.int() });
const Addition = SubIssue.extend({ replace_parent: z.boolean().optional() });
const Move = SubIssue.extend({ after_id: z.int().optional(), before_id: z.int().optional() });

/** Each write answers with the parent. */
export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/issues/{issue_number}/parent", (call) =>
    ok(renderIssue(found(parentOf(issueOf(call), call), "No parent issue found"), call)),
  ),

  route("GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues", (call) =>
    paged(call, subIssuesOf(issueOf(call), call), renderIssue),
  ),

  route("POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues", (call) => {
    const { parent, child } = pairOf(call);
    authorizeTriage(call, child.repository);
    addSubIssue(call, parent, child, { replaceParent: bodyOf(call, Addition).replace_parent });
    return created(renderIssue(parent, call));
  }),

  route("DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue", (call) => {
    const { parent, child } = pairOf(call);
    if (parentOf(child, call) !== parent) throw new Refusal(400, "The issue is not a sub-issue of this parent");
    removeSubIssue(call, parent, child);
    return ok(renderIssue(parent, call));
  }),

  route("PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority", (call) => {
    const { parent, child } = pairOf(call);
    const { after_id, before_id } = bodyOf(call, Move);
    if ((after_id === undefined) === (before_id === undefined)) {
      throw unprocessable("Exactly one of after_id and before_id must be given");
    }
    const sibling = subIssuesOf(parent, call).find(({ id }) => id === (after_id ?? before_id));
    if (!sibling || parentOf(child, call) !== parent)
      throw unprocessable("Both issues must be sub-issues of this parent");
    moveSubIssue(parent, child, after_id === undefined ? "before" : "after", sibling);
    return ok(renderIssue(parent, call));
  }),
];

function pairOf(call: RepositoryCall<"issue_number"> & Session): { parent: Issue; child: Issue } {
  const parent = issueOf(call);
  authorizeTriage(call, parent.repository);
  const child = findById<Issue>(call, "Issue", bodyOf(call, SubIssue).sub_issue_id);
  return { parent, child: found(child, "The provided sub-issue does not exist") };
}
