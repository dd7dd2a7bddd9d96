import type { Handler } from "../../operation.ts";

export const getDependabotAlert: Handler<"get_dependabot_alert"> = ({ owner, repo, alertNumber }, { github }) =>
  github.rest("GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}", { owner, repo, alert_number: alertNumber });
