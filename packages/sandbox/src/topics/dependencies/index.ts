import * as z from "zod";
import { resolvers } from "../../graphql/resolvers.ts";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { findById, isVisible } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { found, invalid, type Refusal } from "../../world/refusal.ts";
import type { Topic } from "../../world/topic.ts";
import { attached, type Context } from "../../world/world.ts";
import { authorizeTriage } from "../issues/edit.ts";
import { type Issue, touch } from "../issues/issue.ts";
import { renderIssue } from "../issues/render.ts";
import { issueOf } from "../issues/targets.ts";

const SIDES = ["blocked_by", "blocking"] as const;
const Blocker = z.object({ issue_id: z.int() });

const linksOf = attached<Issue, Record<(typeof SIDES)[number], Issue[]>>(() => ({ blocked_by: [], blocking: [] }));

const routes: Route[] = [
  ...SIDES.map((side) =>
    route(`GET /repos/{owner}/{repo}/issues/{issue_number}/dependencies/${side}`, (call) =>
      paged(call, visibleLinks(issueOf(call), side, call), renderIssue),
    ),
  ),

  route("POST /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by", (call) => {
    const issue = issueOf(call);
    authorizeTriage(call, issue.repository);
    const blocker = found(findById<Issue>(call, "Issue", bodyOf(call, Blocker).issue_id));
    if (issue.pull ?? blocker.pull) throw refuse("Only issues can have dependencies");
    if (linksOf(issue).blocked_by.includes(blocker)) throw refuse("Target issue has already been taken");
    if (waitsFor(blocker, issue)) throw refuse("This dependency would create a cycle");
    linksOf(issue).blocked_by.push(blocker);
    linksOf(blocker).blocking.push(issue);
    touch(call, issue);
    return created(renderIssue(issue, call));
  }),

  route("DELETE /repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by/{issue_id}", (call) => {
    const issue = issueOf(call);
    authorizeTriage(call, issue.repository);
    const blocker = found(linksOf(issue).blocked_by.find(({ id }) => id === Number(call.params.issue_id)));
    remove(linksOf(issue).blocked_by, blocker);
    remove(linksOf(blocker).blocking, issue);
    touch(call, issue);
    return ok(renderIssue(issue, call));
  }),
];

const graphql = resolvers<Issue>("Issue", {
  blockedBy: (issue, _, session) => visibleLinks(issue, "blocked_by", session),
  blocking: (issue, _, session) => visibleLinks(issue, "blocking", session),
});

function visibleLinks(issue: Issue, side: (typeof SIDES)[number], context: Context): Issue[] {
  return linksOf(issue)[side].filter((other) => isVisible(other, context));
}

function waitsFor(issue: Issue, other: Issue): boolean {
  return issue === other || linksOf(issue).blocked_by.some((blocker) => waitsFor(blocker, other));
}

function refuse(message: string): Refusal {
  return invalid({ resource: "IssueDependency", field: "issue_id", code: "custom", message });
}

/** Issues that block others. */
export const dependencies: Topic = { routes, resolvers: [graphql] };
