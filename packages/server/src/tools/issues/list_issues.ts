import type { Handler } from "../../operation.ts";
import { filteredList, mapList } from "../shared/lists.ts";
import { toIssue } from "./issue.ts";
import { needsGraphQL, queryIssues } from "./query-issues.ts";

const STATES = { OPEN: "open", CLOSED: "closed", ALL: "all" } as const;
const SORTS = { CREATED_AT: "created", UPDATED_AT: "updated", COMMENTS: "comments" } as const;
const DIRECTIONS = { ASC: "asc", DESC: "desc" } as const;

export const listIssues: Handler<"list_issues"> = async (input, context) => {
  if (needsGraphQL(input)) return queryIssues(input, context);
  const { owner, repo, state, labels, since, orderBy, direction } = input;
  const filters = {
    state: STATES[state],
    labels: labels?.[0],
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
};
