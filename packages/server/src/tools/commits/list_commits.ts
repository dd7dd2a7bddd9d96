import { invalidArguments } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { pathOf, requireNoSlip } from "../files/path.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toCommit } from "./commit.ts";
import { ifEmpty } from "./refs.ts";

export const listCommits: Handler<"list_commits"> = async (input, { github, page }) => {
  const { owner, repo, sha, path, author, since, until } = input;
  if (since && until && since > until) throw invalidArguments("`since` is after `until`", "Swap the two.");
  const filters = { sha, path: pathOf(path) || undefined, author, since, until };
  const commits = await github
    .page("GET /repos/{owner}/{repo}/commits", { owner, repo, ...filters }, page)
    .catch(ifEmpty);
  if (filters.path && commits?.data.length === 0) requireNoSlip(filters.path);
  return commits ? mapList(listOf(commits), toCommit) : { items: [] };
};
