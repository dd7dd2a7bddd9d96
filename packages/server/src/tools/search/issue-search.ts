import type { IssueHit, SearchPullRequestsInput } from "@hubward/core";
import { qualifiersOf, withCleanQualifiers } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Context, Draft } from "../../operation.ts";
import { toPlacedIssue } from "../issues/issue.ts";
import { type List, mapList } from "../shared/lists.ts";
import { hitsOf } from "./hits.ts";
import { scopeOf } from "./scope.ts";

type Search = Omit<SearchPullRequestsInput, "fields">;

/** One route finds both issues and pull requests. */
export async function searchByKind(
  kind: "issue" | "pr",
  { query: typed, owner, repo, sort, order }: Search,
  context: Context,
  search_type?: "semantic" | "hybrid",
): Promise<List<Draft<IssueHit>> & { search_type: string }> {
  const query = withCleanQualifiers(typed);
  const qualifier = scopeOf(query, { owner, repo });
  const advanced = isAdvanced(query);
  // Without the parentheses, what follows an OR would escape our qualifiers.
  const q = [`is:${kind}`, qualifier, advanced ? `(${query})` : query].filter(Boolean).join(" ");
  const params = { q, sort, order, advanced_search: String(advanced), search_type };
  const page = await context.github.page("GET /search/issues", params, context.page);
  // An Enterprise Server knows one kind of search, and does not name it.
  const reply: { search_type?: string } = page.data;
  return {
    ...mapList(hitsOf(page, context), (hit) => toHit(hit, context)),
    search_type: reply.search_type ?? "lexical",
  };
}

/** Only advanced search knows these. It is not used throughout, because it reads two `repo:` as both, not either. */
function isAdvanced(query: string): boolean {
  return (
    /(?:^|[\s)])(?:AND|OR)[\s(]/.test(query.replaceAll(/"[^"]*"/g, "")) ||
    qualifiersOf(query).some(({ name }) => name.startsWith("field."))
  );
}

function toHit(hit: Schemas["issue-search-result-item"], { host }: Context): Draft<IssueHit> {
  const issue = toPlacedIssue(hit);
  return {
    ...issue,
    assignee: issue.assignees?.[0],
    type: issue.issue_type,
    repository_url: `${host.web}/${issue.repository}`,
    pull_request: hit.pull_request,
    merged: hit.pull_request && Boolean(hit.pull_request.merged_at),
  };
}
