import type { Handler } from "../../operation.ts";
import { toCodeAlert } from "./code-alert.ts";

export const getCodeScanningAlert: Handler<"get_code_scanning_alert"> = ({ owner, repo, alertNumber }, { github }) =>
  github
    .rest("GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}", { owner, repo, alert_number: alertNumber })
    .then(toCodeAlert);
