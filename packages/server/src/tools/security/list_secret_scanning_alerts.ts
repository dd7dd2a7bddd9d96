import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { HIDE_SECRET, toSecretAlert } from "./secret-alert.ts";

export const listSecretScanningAlerts: Handler<"list_secret_scanning_alerts"> = async (input, { github, page }) => {
  const { owner, repo, state, resolution, secret_type } = input;
  const params = { owner, repo, state, resolution, secret_type, ...HIDE_SECRET };
  return mapList(
    listOf(await github.page("GET /repos/{owner}/{repo}/secret-scanning/alerts", params, page)),
    toSecretAlert,
  );
};
