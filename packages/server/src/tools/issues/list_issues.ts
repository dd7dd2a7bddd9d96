import type { Issue, ListIssuesInput } from "@hubward/core";
import type { Context, Draft, Handler } from "../../operation.ts";
import { filteredList, type List, mapList } from "../shared/lists.ts";
import { toIssue } from "./issue.ts";
import { findMilestone, warnOfUnknownLabels } from "./issue-filters.ts";
import { needsGraphQL, queryIssues } from "./query-issues.ts";

const STATES = { OPEN: "open", CLOSED: "closed", ALL: "all" } as const;
const SORTS = { CREATED_AT: "created", UPDATED_AT: "updated", COMMENTS: "comments" } as const;
const DIRECTIONS = { ASC: "asc", DESC: "desc" } as const;

export const listIssues: Handler<"list_issues"> = async (given, context) => {
  const input = { ...given, milestone: await findMilestone(given, context.github) };
  const issues = await (needsGraphQL(input) ? queryIssues : requestIssues)(input, context);
  await warnOfUnknownLabels(input, issues, context);
  return issues;
};

async function requestIssues(input: ListIssuesInput, context: Context): Promise<List<Draft<Issue>>> {
  const { owner, repo, state, labels, assignee, author, milestone, since, orderBy, direction } = input;
  const filters = {
    state: STATES[state],
    labels: labels?.[0],
    assignee,
    creator: author,
    milestone,
    since,
    sort: orderBy && SORTS[orderBy],
    direction: direction && DIRECTIONS[direction],
  };
  const issues = await filteredList(
    context.page,
    (page) => context.github.page("GET /repos/{owner}/{repo}/issues", { owner, repo, ...filters }, page),
    (issue) => !issue.pull_request,
  );
  return mapList(issues, toIssue);
}
