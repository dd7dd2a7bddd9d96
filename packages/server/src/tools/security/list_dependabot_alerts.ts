import type { Handler } from "../../operation.ts";
import { listOf } from "../shared/lists.ts";

export const listDependabotAlerts: Handler<"list_dependabot_alerts"> = async (input, { github, page }) => {
  const { owner, repo, state, severity } = input;
  const filters = { state: state === "all" ? undefined : state, severity };
  return listOf(await github.page("GET /repos/{owner}/{repo}/dependabot/alerts", { owner, repo, ...filters }, page));
};
