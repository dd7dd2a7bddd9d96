import type { Handler } from "../../operation.ts";
import { pathOf } from "../files/path.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toCommit } from "./commit.ts";
import { ifEmpty } from "./refs.ts";

export const listCommits: Handler<"list_commits"> = async (input, { github, page }) => {
  const { owner, repo, sha, path, author, since, until } = input;
  const filters = { sha, path: pathOf(path) || undefined, author, since, until };
  const commits = await github
    .page("GET /repos/{owner}/{repo}/commits", { owner, repo, ...filters }, page)
    .catch(ifEmpty);
  return commits ? mapList(listOf(commits), toCommit) : { items: [] };
};
