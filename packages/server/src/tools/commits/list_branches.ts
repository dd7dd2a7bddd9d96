import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";

export const listBranches: Handler<"list_branches"> = async ({ owner, repo }, { github, page }) => {
  const branches = listOf(await github.page("GET /repos/{owner}/{repo}/branches", { owner, repo }, page));
  return mapList(branches, (branch) => ({ ...branch, sha: branch.commit.sha }));
};
