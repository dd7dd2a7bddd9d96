import type { Handler } from "../../operation.ts";
import { HIDE_SECRET, toSecretAlert } from "./secret-alert.ts";

export const getSecretScanningAlert: Handler<"get_secret_scanning_alert"> = async (input, { github }) => {
  const params = { owner: input.owner, repo: input.repo, alert_number: input.alertNumber, ...HIDE_SECRET };
  return toSecretAlert(await github.rest("GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}", params));
};
