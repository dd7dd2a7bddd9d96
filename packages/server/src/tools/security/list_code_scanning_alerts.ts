import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toCodeAlert } from "./code-alert.ts";

export const listCodeScanningAlerts: Handler<"list_code_scanning_alerts"> = async (input, { github, page }) => {
  const { owner, repo, state, severity, ref, tool_name } = input;
  const filters = { state: state === "all" ? undefined : state, severity, ref, tool_name };
  return mapList(
    listOf(await github.page("GET /repos/{owner}/{repo}/code-scanning/alerts", { owner, repo, ...filters }, page)),
    toCodeAlert,
  );
};
