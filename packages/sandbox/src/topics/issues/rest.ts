import * as z from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { created, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { organizationOf, repositoryOf } from "../../rest/targets.ts";
import { findById } from "../../world/entity.ts";
import { entryOf, sortedBy } from "../../world/lists.ts";
import { invalid, notFound } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { FieldValues, resolveFieldValues } from "../issue-fields/input.ts";
import { type Assignment, hasFieldValue, replaceFieldValues } from "../issue-fields/value.ts";
import { checkReopening, followBranches } from "../pulls/pull.ts";
import { addSubIssue, checkRoomUnder } from "../sub-issues/sub-issue.ts";
import { authorizeEdit, authorizeOpening, authorizeTriage, canTriage, editIssue } from "./edit.ts";
import { hasLabel, ISSUE_ORDERS, passes } from "./filter.ts";
import { Intents, Metadata, resolveMetadata, Title } from "./input.ts";
import { issueTypesOf } from "./issue-type.ts";
import { checkText, closeIssue, createIssue, type Issue, issuesOf, reopenIssue } from "./issue.ts";
import { renderIssue, renderIssueType } from "./render.ts";
import { addSuggestions } from "./suggestion.ts";
import { issueOf } from "./targets.ts";
import { throttle } from "./throttle.ts";

const Common = Metadata.extend({ body: z.string().nullish(), issue_field_values: FieldValues.optional() });

const NewIssue = Common.extend({ title: Title, parent_issue_id: z.int().optional() });

const IssueUpdate = Common.extend({
  title: Title.nullish(),
  state: z.enum(["open", "closed"]).optional(),
  state_reason: z.enum(["completed", "not_planned", "duplicate", "reopened"]).nullish(),
  duplicate_issue_id: z.int().optional(),
});

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/issues", (call) => {
    const { state = "open", labels, issue_field_values, sort, direction = "desc", ...filter } = call.query;
    const all = [...issuesOf(repositoryOf(call)).values()];
    if (!["open", "closed", "all"].includes(state))
      throw invalid({ resource: "Issue", field: "state", code: "invalid" });
    const since = timeOf(filter.since, "Issue", "since");
    const issues = all.filter(
      (issue) =>
        (state === "all" || state === issue.state) &&
        passes(issue, { ...filter, since }) &&
        commaSeparated(labels).every((name) => hasLabel(issue, name)) &&
        commaSeparated(issue_field_values).every((pair) => {
          const [name = "", ...value] = pair.split(":");
          return hasFieldValue(issue, name, value.join(":"));
        }),
    );
    return paged(call, sortedBy(issues, entryOf(ISSUE_ORDERS, sort) ?? ISSUE_ORDERS.created, direction), renderIssue);
  }),

  route("GET /repos/{owner}/{repo}/issues/{issue_number}", (call) => ok(renderIssue(issueOf(call), call))),

  route("POST /repos/{owner}/{repo}/issues", (call) => {
    const repository = repositoryOf(call);
    authorizeOpening(call, repository);
    const body = bodyOf(call, NewIssue);
    checkText(body);
    throttle(call, "Issue");
    const parent = relatedIssue(call, body.parent_issue_id, "parent_issue_id");
    if (parent) {
      for (const each of [repository, parent.repository]) authorizeTriage(call, each);
      checkRoomUnder(parent, repository);
    }
    const values = fieldValues(call, repository, body);
    const metadata = resolveMetadata(call, repository, body);

    const issue = createIssue(call, repository, body);
    editIssue(call, issue, metadata);
    if (values) replaceFieldValues(call, issue, values);
    if (parent) addSubIssue(call, parent, issue);
    return created(renderIssue(issue, call));
  }),

  route("PATCH /repos/{owner}/{repo}/issues/{issue_number}", (call) => {
    const issue = issueOf(call);
    authorizeEdit(call, issue);
    const body = bodyOf(call, IssueUpdate);
    const text = { title: body.title ?? undefined, body: body.body };
    checkText(text);
    const reason = body.state_reason === "reopened" ? undefined : (body.state_reason ?? undefined);
    const original =
      reason === "duplicate" ? relatedIssue(call, body.duplicate_issue_id, "duplicate_issue_id") : undefined;
    if (original === issue) throw invalid({ resource: "Issue", field: "duplicate_issue_id", code: "invalid" });
    const values = fieldValues(call, issue.repository, body);
    if (issue.pull && body.state === "open") checkReopening(issue.pull);

    editIssue(call, issue, { ...text, ...resolveMetadata(call, issue.repository, body, issue) });
    if (values) replaceFieldValues(call, issue, values);
    const intents = bodyOf(call, Intents);
    addSuggestions(call, issue, "Label", intents.labels);
    addSuggestions(call, issue, "Assignee", intents.assignees);
    addSuggestions(call, issue, "Type", [intents.type]);
    if (body.state === "closed") closeIssue(call, issue, reason, original);
    if (body.state === "open") reopenIssue(call, issue);
    if (issue.pull) followBranches(issue.pull);
    return ok(renderIssue(issue, call));
  }),

  route("GET /orgs/{org}/issue-types", (call) => ok(issueTypesOf(organizationOf(call)).map(renderIssueType))),

  route("GET /repos/{owner}/{repo}/issue-types", (call) => {
    const { owner } = repositoryOf(call);
    if (owner.type !== "Organization") throw notFound();
    return ok(issueTypesOf(owner).map(renderIssueType));
  }),
];

function commaSeparated(text = ""): string[] {
  return text
    .split(",")
    .map((part) => part.trim())
    .filter(Boolean);
}

function relatedIssue(session: Session, id: number | undefined, field: string): Issue | undefined {
  const issue = id === undefined ? undefined : findById<Issue>(session, "Issue", id);
  if (id !== undefined && !issue) throw invalid({ resource: "Issue", field, code: "invalid" });
  return issue;
}

function fieldValues(session: Session, repository: Repository, body: z.infer<typeof Common>): Assignment[] | undefined {
  const allowed = canTriage(session, repository) && repository.owner.type === "Organization";
  return allowed && body.issue_field_values ? resolveFieldValues(repository, body.issue_field_values) : undefined;
}
