import type { Issue, ListIssuesInput } from "@hubward/core";
import {
  type IssueFieldDefinitionFragment,
  type IssueFieldValueFilter,
  IssueFieldValuesDocument,
  IssuesDocument,
} from "../../generated/graphql.ts";
import type { Context, Draft } from "../../operation.ts";
import { choose } from "../shared/choose.ts";
import { found, ifAvailable } from "../shared/found.ts";
import { connectionList, connectionPage, type List, mapList, nodesOf } from "../shared/lists.ts";
import { readIssueFields, numberFor, toFieldValues, WITH_ISSUE_FIELDS } from "./issue-fields.ts";

/** REST can only ask for all of several labels, splits a label at its commas, and takes no GraphQL cursor. */
export function needsGraphQL({ labels = [], field_filters = [], after }: ListIssuesInput): boolean {
  return (
    labels.length > 1 || labels.some((label) => label.includes(",")) || field_filters.length > 0 || after !== undefined
  );
}

export async function queryIssues(input: ListIssuesInput, context: Context): Promise<List<Draft<Issue>>> {
  const { owner, repo, state, labels, since, field_filters = [], orderBy = "CREATED_AT", direction = "DESC" } = input;
  const fields = field_filters.length > 0 ? await readIssueFields(input, context.github) : undefined;
  const issueFieldValues =
    fields && field_filters.map(({ field_name, value }) => toFilter(choose(fields, field_name, "issue field"), value));
  const variables = {
    owner,
    repo,
    ...connectionPage(context.page),
    states: state === "ALL" ? undefined : [state],
    labels: labels?.length ? labels : undefined,
    orderBy: { field: orderBy, direction },
    filterBy: {
      since,
      issueFieldValues,
      assignee: noneAsNull(input.assignee),
      createdBy: input.author,
      milestoneNumber: noneAsNull(input.milestone),
    },
  };
  const { repository } = await context.github.graphql(IssuesDocument, variables, WITH_ISSUE_FIELDS);
  const issues = connectionList(found(repository, `${owner}/${repo}`).issues);
  const fieldValues = await readFieldValues(
    issues.items.map(({ id }) => id),
    context,
  );
  return mapList(issues, (issue) => ({
    ...issue,
    id: issue.databaseId,
    state: issue.state.toLowerCase(),
    state_reason: issue.stateReason?.toLowerCase(),
    html_url: issue.url,
    user: issue.author,
    labels: nodesOf(issue.labels).map(({ name }) => name),
    assignees: nodesOf(issue.assignees).map(({ login }) => login),
    field_values: fieldValues.get(issue.id),
    comments: issue.comments.totalCount,
    created_at: issue.createdAt,
    updated_at: issue.updatedAt,
  }));
}

/** What REST calls `none`, GraphQL asks for with null. */
function noneAsNull(filter: string | undefined): string | null | undefined {
  return filter === "none" ? null : filter;
}

function toFilter(field: IssueFieldDefinitionFragment, value: string): IssueFieldValueFilter {
  const fieldName = field.name;
  if ("options" in field) {
    const { name } = choose(field.options, value, `option of ${fieldName}`);
    return field.dataType === "MULTI_SELECT"
      ? { fieldName, multiSelectOptionValues: [name] }
      : { fieldName, singleSelectOptionValue: name };
  }
  if (field.dataType !== "NUMBER")
    return field.dataType === "DATE" ? { fieldName, dateValue: value } : { fieldName, textValue: value };
  return { fieldName, numberValue: numberFor(field, value) };
}

async function readFieldValues(ids: string[], { github, warn }: Context): Promise<Map<string, Issue["field_values"]>> {
  const values = new Map<string, Issue["field_values"]>();
  if (ids.length === 0) return values;
  const query = github.graphql(IssueFieldValuesDocument, { ids }, WITH_ISSUE_FIELDS);
  for (const issue of nodesOf(await ifAvailable("Issue field values", query, warn))) {
    if ("id" in issue) values.set(issue.id, toFieldValues(issue));
  }
  return values;
}
