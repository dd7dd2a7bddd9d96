import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { paged } from "../../rest/paging.ts";
import { noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route } from "../../rest/route.ts";
import { organizationOf, type RepositoryCall } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import { type Issue, touch } from "../issues/issue.ts";
import { issueOf } from "../issues/targets.ts";
import { fieldsOf } from "./field.ts";
import { FieldValues, resolveFieldValues } from "./input.ts";
import { renderField, renderFieldValues } from "./render.ts";
import { type Assignment, authorizeSetting, fieldValuesOf, replaceFieldValues, setFieldValues } from "./value.ts";

const Values = z.object({ issue_field_values: FieldValues.default([]) });

export const routes: Route[] = [
  route("GET /orgs/{org}/issue-fields", (call) => ok(fieldsOf(organizationOf(call)).map(renderField))),

  route("GET /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values", (call) =>
    paged(call, renderFieldValues(issueOf(call)), (value) => value),
  ),

  route("POST /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values", (call) => {
    const issue = writableIssue(call);
    const values = requestedValues(call, issue);
    if (values.length === 0) fieldValuesOf(issue).clear();
    setFieldValues(call, issue, values);
    return ok(renderFieldValues(issue));
  }),

  route("PUT /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values", (call) => {
    const issue = writableIssue(call);
    replaceFieldValues(call, issue, requestedValues(call, issue));
    return ok(renderFieldValues(issue));
  }),

  route("DELETE /repos/{owner}/{repo}/issues/{issue_number}/issue-field-values/{issue_field_id}", (call) => {
    const issue = writableIssue(call);
    const values = fieldValuesOf(issue);
    values.delete(found([...values.keys()].find(({ id }) => id === Number(call.params.issue_field_id))));
    touch(call, issue);
    return noContent();
  }),
];

function writableIssue(call: RepositoryCall<"issue_number"> & Session): Issue {
  const issue = issueOf(call);
  authorizeSetting(call, issue);
  return issue;
}

function requestedValues(call: Call, { repository }: Issue): Assignment[] {
  return resolveFieldValues(repository, bodyOf(call, Values).issue_field_values);
}
