import type { ListPullRequestsInput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import type { Page, PageRequest, Schemas } from "@hubward/github";
import type { Context, Handler } from "../../operation.ts";
import { refuseBranchSlips } from "../commits/branch-slips.ts";
import { findMilestone, warnOfUnknownLabels } from "../issues/issue-filters.ts";
import { filteredList, type List, listOf, mapList } from "../shared/lists.ts";
import { hasOwnFilters, passes } from "./pull-filters.ts";
import { qualifiedHead, toPullRequest } from "./pull-request.ts";

type Pull = Schemas["pull-request-simple"];

const NOT_IN_LISTS = new Set([
  "mergeable_state",
  "merged_by",
  "additions",
  "deletions",
  "changed_files",
  "commits",
  "comments",
]);

export const listPullRequests: Handler<"list_pull_requests"> = async (input, context) => {
  const { github, page, warn } = context;
  const { owner, repo, state, head, base, sort, direction, fields = [] } = input;
  const missing = fields.filter((name) => NOT_IN_LISTS.has(name));
  if (missing.length > 0) warn(`GitHub gives ${missing.join(", ")} only for a single pull request.`);
  const filters = { state, head: head && qualifiedHead(head, owner), base, sort, direction };
  const read = (wanted: PageRequest): Promise<Page<Pull[]>> =>
    github.page("GET /repos/{owner}/{repo}/pulls", { owner, repo, ...filters }, wanted);
  const pulls = hasOwnFilters(input) ? await readFiltered(input, read, context) : listOf(await read(page));
  await warnOfUnknownLabels(input, pulls, context);
  if (pulls.items.length === 0) await refuseBranchSlips(github, { owner, repo }, [base, head]);
  return mapList(pulls, toPullRequest);
};

async function readFiltered(
  input: ListPullRequestsInput,
  read: (page: PageRequest) => Promise<Page<Pull[]>>,
  { github, page }: Context,
): Promise<List<Pull>> {
  // GitHub's page numbers do not fit the rows that are left.
  if ((input.page ?? 1) > 1)
    throw invalidArguments(
      "A list with these filters cannot be paged by number",
      "Leave out `page`, and follow `next`.",
    );
  const filters = { ...input, milestone: await findMilestone(input, github) };
  return filteredList(page, read, (pull) => passes(pull, filters));
}
