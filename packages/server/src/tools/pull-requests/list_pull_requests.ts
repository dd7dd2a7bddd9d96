import type { Handler } from "../../operation.ts";
import { refuseBranchSlip } from "../commits/branch-slips.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { qualifiedHead, toPullRequest } from "./pull-request.ts";

const NOT_IN_LISTS = new Set([
  "mergeable_state",
  "merged_by",
  "additions",
  "deletions",
  "changed_files",
  "commits",
  "comments",
]);

export const listPullRequests: Handler<"list_pull_requests"> = async (input, { github, page, warn }) => {
  const { owner, repo, state, head, base, sort, direction, fields = [] } = input;
  const missing = fields.filter((name) => NOT_IN_LISTS.has(name));
  if (missing.length > 0) warn(`GitHub gives ${missing.join(", ")} only for a single pull request.`);
  const filters = { state, head: head && qualifiedHead(head, owner), base, sort, direction };
  const pulls = listOf(await github.page("GET /repos/{owner}/{repo}/pulls", { owner, repo, ...filters }, page));
  if (pulls.items.length === 0) {
    const own = [base, head].filter((name) => name !== undefined).filter((name) => !name.includes(":"));
    await Promise.all(own.map((name) => refuseBranchSlip(github, { owner, repo }, name)));
  }
  return mapList(pulls, toPullRequest);
};
