import { cursorPaged, paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { type RepositoryCall, repositoryOf, signedIn } from "../../rest/targets.ts";
import { hasRole } from "../../world/access.ts";
import { sortedBy } from "../../world/lists.ts";
import { forbidden, found, notFound } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { allows } from "./filter.ts";
import {
  type Alert,
  type CodeAlert,
  codeAlertsOf,
  dependabotAlertsOf,
  findingsOf,
  refOf,
  secretAlertsOf,
  stateOf,
} from "./records.ts";
import { renderCodeAlert, renderDependabotAlert, renderFinding, renderSecretAlert } from "./render-alerts.ts";

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/code-scanning/alerts", (call) => {
    const repository = forWriters(call);
    const { state, ref, tool_name, direction } = call.query;
    const severity = call.url.searchParams.get("severity") ?? undefined;
    const isWanted = (alert: CodeAlert): boolean =>
      allows(state, stateOf(alert), stateOf(alert) === "open" ? undefined : "closed") &&
      allows(severity, alert.securitySeverity ?? alert.severity ?? "warning") &&
      allows(tool_name, alert.tool ?? "CodeQL") &&
      refOf(repository, ref) === refOf(repository, alert.ref);
    return paged(call, byTime(codeAlertsOf(repository).filter(isWanted), direction), renderCodeAlert);
  }),

  route("GET /repos/{owner}/{repo}/code-scanning/alerts/{alert_number}", (call) =>
    ok(renderCodeAlert(numbered(codeAlertsOf(forWriters(call)), call.params.alert_number), call)),
  ),

  route("GET /repos/{owner}/{repo}/code-quality/findings/{finding_number}", (call) =>
    ok(renderFinding(numbered(findingsOf(forWriters(call)), call.params.finding_number), call)),
  ),

  route("GET /repos/{owner}/{repo}/dependabot/alerts", (call) => {
    const { state, severity, direction } = call.query;
    const alerts = dependabotAlertsOf(forWriters(call)).filter(
      (alert) => allows(state, stateOf(alert)) && allows(severity, alert.cause.severity),
    );
    return cursorPaged(call, byTime(alerts, direction), renderDependabotAlert);
  }),

  route("GET /repos/{owner}/{repo}/dependabot/alerts/{alert_number}", (call) =>
    ok(renderDependabotAlert(numbered(dependabotAlertsOf(forWriters(call)), call.params.alert_number), call)),
  ),

  route("GET /repos/{owner}/{repo}/secret-scanning/alerts", (call) => {
    const { state, resolution, secret_type, direction } = call.query;
    const alerts = secretAlertsOf(forAdministrators(call)).filter(
      ({ resolved, type }) =>
        allows(state, resolved ? "resolved" : "open") &&
        allows(resolution, resolved?.reason) &&
        allows(secret_type, type),
    );
    return paged(call, byTime(alerts, direction), (alert) => renderSecretAlert(alert, call));
  }),

  route("GET /repos/{owner}/{repo}/secret-scanning/alerts/{alert_number}", (call) =>
    ok(renderSecretAlert(numbered(secretAlertsOf(forAdministrators(call)), call.params.alert_number), call)),
  ),
];

/** Alerts are not public, even in a public repository. */
function forWriters(call: RepositoryCall): Repository {
  const repository = repositoryOf(call);
  if (hasRole(signedIn(call).viewer, repository, "write")) return repository;
  throw forbidden("You are not authorized to perform this operation.");
}

function forAdministrators(call: RepositoryCall): Repository {
  const repository = repositoryOf(call);
  if (hasRole(signedIn(call).viewer, repository, "admin")) return repository;
  throw notFound();
}

function numbered<Found extends Alert<object>>(alerts: Found[], number: string): Found {
  return found(alerts.find((alert) => alert.number === Number(number)));
}

function byTime<Item extends Alert<object>>(alerts: Item[], direction = "desc"): Item[] {
  return sortedBy(alerts, ({ at }) => at, direction);
}
