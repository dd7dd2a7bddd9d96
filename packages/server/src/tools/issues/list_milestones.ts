import type { Handler } from "../../operation.ts";
import { listOf } from "../shared/lists.ts";

export const listMilestones: Handler<"list_milestones"> = async (
  { owner, repo, state, sort, direction },
  { github, page },
) => listOf(await github.page("GET /repos/{owner}/{repo}/milestones", { owner, repo, state, sort, direction }, page));
