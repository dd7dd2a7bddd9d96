import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";

export const listTags: Handler<"list_tags"> = async ({ owner, repo }, { github, page }) => {
  const tags = listOf(await github.page("GET /repos/{owner}/{repo}/tags", { owner, repo }, page));
  return mapList(tags, ({ name, commit }) => ({ name, sha: commit.sha }));
};
