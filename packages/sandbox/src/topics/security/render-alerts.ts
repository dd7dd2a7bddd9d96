import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { repositoryUrls, webUrl } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAuthor } from "../accounts/render.ts";
import {
  type Alert,
  type CodeAlert,
  type DependabotAlert,
  type Finding,
  refOf,
  type SecretAlert,
  stateOf,
} from "./records.ts";
import { renderAdvisoryFacts, renderPackage } from "./render-advisories.ts";

/** A scenario names a secret's place without committing the secret. */
const NO_OBJECT = "0".repeat(40);

type Basics = Pick<Schema<"dependabot-alert">, "number" | "url" | "html_url" | "created_at" | "updated_at">;
type Closing = Pick<Schema<"dependabot-alert">, "fixed_at" | "dismissed_at" | "dismissed_by" | "dismissed_comment">;

function renderBasics({ repository, number, at }: Alert<object>, kind: string, context: Context): Basics {
  const { api, web } = repositoryUrls(repository, context);
  return {
    number,
    url: `${api}/${kind}/alerts/${number}`,
    html_url: `${web}/security/${kind}/${number}`,
    created_at: timestamp(at),
    updated_at: timestamp(at),
  };
}

function renderClosing(alert: CodeAlert | DependabotAlert, context: Context): Closing {
  return {
    fixed_at: alert.fixed ? timestamp(alert.at) : null,
    dismissed_at: alert.dismissed ? timestamp(alert.at) : null,
    dismissed_by: renderAuthor(alert.closedBy, context),
    dismissed_comment: alert.dismissed?.comment ?? null,
  };
}

function renderLocation({
  path,
  line = 1,
}: {
  path: string;
  line?: number;
}): Required<Schema<"code-scanning-alert-location">> {
  return { path, start_line: line, end_line: line, start_column: 1, end_column: 1 };
}

export function renderCodeAlert(alert: CodeAlert, context: Context): Schema<"code-scanning-alert"> {
  const {
    repository,
    rule,
    description,
    help = null,
    severity = "warning",
    securitySeverity = null,
    tool = "CodeQL",
  } = alert;
  const basics = renderBasics(alert, "code-scanning", context);
  const ref = refOf(repository, alert.ref);
  return {
    ...basics,
    ...renderClosing(alert, context),
    state: stateOf(alert),
    dismissed_reason: alert.dismissed?.reason ?? null,
    instances_url: `${basics.url}/instances`,
    rule: { id: rule, name: rule, severity, security_severity_level: securitySeverity, description, help },
    tool: { name: tool, guid: null, version: null },
    most_recent_instance: {
      ref,
      state: stateOf(alert),
      commit_sha: repository.refs.get(ref),
      message: { text: alert.message },
      location: renderLocation(alert),
      classifications: alert.path.startsWith("test/") ? ["test"] : [],
    },
  };
}

export function renderFinding(finding: Finding, context: Context): Schema<"code-quality-finding"> {
  const { number, rule, title, description, message, severity = "warning", category = "maintainability" } = finding;
  return {
    number,
    state: "open",
    url: `${repositoryUrls(finding.repository, context).api}/code-quality/findings/${number}`,
    rule: { id: rule, title, description, severity, category },
    location: renderLocation(finding),
    message: { text: message, markdown: message },
    created_at: timestamp(finding.at),
  };
}

export function renderDependabotAlert(alert: DependabotAlert, context: Context): Schema<"dependabot-alert"> {
  const { cause, manifest = "package.json" } = alert;
  const vulnerability = {
    package: renderPackage(cause),
    severity: cause.severity,
    vulnerable_version_range: cause.affected,
    first_patched_version: cause.patched ? { identifier: cause.patched } : null,
  };
  return {
    ...renderBasics(alert, "dependabot", context),
    ...renderClosing(alert, context),
    state: stateOf(alert),
    dismissed_reason: alert.dismissed?.reason ?? null,
    dependency: { package: vulnerability.package, manifest_path: manifest, scope: "runtime", relationship: "direct" },
    security_advisory: {
      ...renderAdvisoryFacts(cause),
      vulnerabilities: [vulnerability],
      references: [{ url: webUrl(context, `/advisories/${cause.ghsaId}`) }],
    },
    security_vulnerability: vulnerability,
  };
}

export function renderSecretAlert(
  alert: SecretAlert,
  call: Context & { query: { hide_secret?: string } },
): Schema<"secret-scanning-alert"> {
  const { repository, resolved, validity = "unknown" } = alert;
  const basics = renderBasics(alert, "secret-scanning", call);
  const { api } = repositoryUrls(repository, call);
  const commit_sha = repository.refs.get(refOf(repository)) ?? NO_OBJECT;
  return {
    ...basics,
    locations_url: `${basics.url}/locations`,
    state: resolved ? "resolved" : "open",
    secret_type: alert.type,
    secret_type_display_name: alert.name,
    ...(call.query.hide_secret !== "true" && { secret: alert.secret }),
    validity,
    resolution: resolved?.reason ?? null,
    resolution_comment: resolved?.comment ?? null,
    resolved_at: resolved ? timestamp(alert.at) : null,
    resolved_by: renderAuthor(alert.closedBy, call),
    first_location_detected: {
      ...renderLocation(alert),
      commit_sha,
      commit_url: `${api}/git/commits/${commit_sha}`,
      blob_sha: NO_OBJECT,
      blob_url: `${api}/git/blobs/${NO_OBJECT}`,
    },
    has_more_locations: false,
  };
}
