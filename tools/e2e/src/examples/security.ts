import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";

export const examples: Example[] = [
  {
    tool: "get_code_quality_finding",
    args: { ...APP, findingNumber: 1 },
    shows: { location: { path: "src/format.js", start_line: 3 } },
  },
  {
    tool: "get_code_scanning_alert",
    args: { ...APP, alertNumber: 1 },
    shows: { rule: { security_severity_level: "high" } },
  },
  { tool: "list_code_scanning_alerts", args: APP, shows: { items: [{ number: 1, state: "open" }] } },
  {
    tool: "get_dependabot_alert",
    args: { ...APP, alertNumber: 1 },
    shows: { dismissed_reason: "not_used", dismissed_by: { login: "maintainer" } },
  },
  {
    tool: "list_dependabot_alerts",
    args: APP,
    shows: { items: [{ dependency: { package: { name: "@example/merge" } } }] },
  },
  {
    tool: "get_secret_scanning_alert",
    args: { ...APP, alertNumber: 2 },
    shows: { validity: "active", first_location_detected: { path: "scripts/release.sh" } },
  },
  { tool: "list_secret_scanning_alerts", args: APP, shows: { items: [{ state: "open" }, { state: "resolved" }] } },
  {
    tool: "get_global_security_advisory",
    args: { ghsaId: "GHSA-2222-3333-4444" },
    shows: { vulnerabilities: [{ first_patched_version: "2.4.1" }] },
  },
  {
    tool: "list_global_security_advisories",
    args: { ecosystem: "npm", severity: "high" },
    shows: { items: [{ cve_id: "CVE-0000-0001" }] },
  },
  {
    tool: "list_repository_security_advisories",
    args: APP,
    shows: { items: [{ state: "triage", author: { login: "outsider" } }, { state: "published" }] },
  },
  {
    tool: "list_org_repository_security_advisories",
    args: { org: "acme" },
    shows: { items: [{ repository: "acme/internal" }, { repository: "acme/app" }, { repository: "acme/app" }] },
  },
];
