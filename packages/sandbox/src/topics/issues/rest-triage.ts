import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, type JsonReply, noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { authorize, collaboratorsOf } from "../../world/access.ts";
import { sameName } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import { renderUser } from "../accounts/render.ts";
import { findOrCreateLabels, type Label } from "../labels/label.ts";
import { renderLabel } from "../labels/render.ts";
import { authorizeTriage, canTriage, editIssue } from "./edit.ts";
import { findAssignable, LabelNames, Logins } from "./input.ts";
import type { Issue } from "./issue.ts";
import { renderIssue } from "./render.ts";
import { issueOf } from "./targets.ts";

const Labels = z.union([LabelNames, z.object({ labels: LabelNames.default([]) }).transform(({ labels }) => labels)]);
const Assignees = z.object({ assignees: Logins.default([]) });

/** Adding and removing single labels and assignees. */
export const triageRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/issues/{issue_number}/labels", (call) =>
    paged(call, issueOf(call).labels, renderLabel),
  ),

  route("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", (call) =>
    relabel(call, issueOf(call), (issue) => [...issue.labels, ...requestedLabels(call, issue)]),
  ),

  route("PUT /repos/{owner}/{repo}/issues/{issue_number}/labels", (call) =>
    relabel(call, issueOf(call), (issue) => requestedLabels(call, issue)),
  ),

  route("DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels", (call) => {
    relabel(call, issueOf(call), () => []);
    return noContent();
  }),

  route("DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}", (call) =>
    relabel(call, issueOf(call), ({ labels }) => {
      const unwanted = labels.find(({ name }) => sameName(name, call.params.name));
      found(unwanted, "Label does not exist");
      return labels.filter((label) => label !== unwanted);
    }),
  ),

  route("GET /repos/{owner}/{repo}/assignees", (call) =>
    paged(call, collaboratorsOf(call.world, repositoryOf(call)), renderUser),
  ),

  route("POST /repos/{owner}/{repo}/issues/{issue_number}/assignees", (call) => {
    const issue = issueOf(call);
    reassign(call, issue, (named) => [...issue.assignees, ...named]);
    return created(renderIssue(issue, call));
  }),

  route("DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees", (call) => {
    const issue = issueOf(call);
    reassign(call, issue, (named) => issue.assignees.filter((user) => !named.includes(user)));
    return ok(renderIssue(issue, call));
  }),
];

function requestedLabels(call: Call, { repository }: Issue): Label[] {
  return findOrCreateLabels(call.world, repository, bodyOf(call, Labels));
}

function relabel(session: Session, issue: Issue, labels: (issue: Issue) => Label[]): JsonReply<Schema<"label">[]> {
  authorizeTriage(session, issue.repository);
  editIssue(session, issue, { labels: labels(issue) });
  return ok(issue.labels.map((label) => renderLabel(label, session)));
}

/** These two routes ignore whoever cannot be assigned, and whoever may not assign. */
function reassign(
  call: Call & Session,
  issue: Issue,
  assignees: (named: Issue["assignees"]) => Issue["assignees"],
): void {
  authorize(call, issue.repository, "read");
  const named = bodyOf(call, Assignees).assignees.flatMap(
    (login) => findAssignable(call, issue.repository, login, issue) ?? [],
  );
  if (canTriage(call, issue.repository)) editIssue(call, issue, { assignees: assignees(named) });
}
