import type { Handler } from "../../operation.ts";
import { refuseBranchSlips } from "../commits/branch-slips.ts";
import { branchName } from "../commits/refs.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toCodeAlert } from "./code-alert.ts";

export const listCodeScanningAlerts: Handler<"list_code_scanning_alerts"> = async (input, { github, page }) => {
  const { owner, repo, state, severity, ref, tool_name } = input;
  const filters = { state: state === "all" ? undefined : state, severity, ref, tool_name };
  const alerts = listOf(
    await github.page("GET /repos/{owner}/{repo}/code-scanning/alerts", { owner, repo, ...filters }, page),
  );
  if (ref && alerts.items.length === 0) await refuseBranchSlips(github, { owner, repo }, [branchName(ref)]);
  return mapList(alerts, toCodeAlert);
};
