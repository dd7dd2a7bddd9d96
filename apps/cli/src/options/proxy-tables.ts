import {
  address,
  choice,
  groupNames,
  httpUrl,
  inputFile,
  list,
  storeLocation,
  text,
  toggle,
  variableNames,
} from "./kinds.ts";
import { CHILDREN } from "./pool-tables.ts";
import type { Table } from "./table.ts";
import { LISTEN, LISTING } from "./tables.ts";

// prettier-ignore
export const POLICY = {
  policy: { kind: inputFile, variable: "HUBWARD_POLICY", help: "The policy, in YAML or JSON" },
  serverId: { kind: text("ID"), variable: "HUBWARD_SERVER_ID", help: "The server's name in the policy and in the log" },
  mode: { kind: choice("MODE", ["guarded", "transparent", "observe"]), variable: "HUBWARD_MODE", help: "guarded (the default) hides unlisted tools, transparent allows them, observe only logs" },
} satisfies Table;

// prettier-ignore
export const TEAM = {
  listen: { kind: address, variable: "HUBWARD_LISTEN", help: "Serve HTTP to a team, instead of stdio" },
  publicUrl: { kind: httpUrl, variable: "HUBWARD_PUBLIC_URL", help: "The address at which people reach the gateway, such as https://mcp.example.com" },
  allowedHosts: LISTEN.allowedHosts,
  credentialVariable: { kind: text("NAME"), variable: "HUBWARD_CREDENTIAL_VARIABLE", help: "How COMMAND gets a caller's own credential; GITHUB_PERSONAL_ACCESS_TOKEN by default" },
  passEnv: { kind: variableNames, secret: true, variable: "HUBWARD_PASS_ENV", help: "Variables that COMMAND gets beside a minimal environment" },
  ...CHILDREN,
} satisfies Table;

// prettier-ignore
export const STORE = {
  store: { kind: storeLocation, secret: true, variable: "HUBWARD_STORE", help: "The SQLite file or postgres:// URL for approvals, keys and the log; by default in $HUBWARD_HOME" },
} satisfies Table;

// prettier-ignore
export const ERA = {
  era: { kind: choice("ERA", ["auto", "legacy", "modern"]), help: "The protocol era to speak to it: auto (the default), legacy or modern" },
} satisfies Table;

// prettier-ignore
export const AUTHORING = {
  preset: { kind: choice("NAME", ["read-issues", "triage", "contributor"]), help: "init: read-issues, triage or contributor" },
  repositories: { kind: list, help: "init: the only repositories that the policy allows; by default those of --repos" },
  strict: { kind: toggle, help: "check: fail on warnings too" },
  args: { kind: text("JSON|@FILE"), help: "explain: the call's arguments" },
  caller: { kind: text("NAME"), help: "suggest: whose calls; explain: who calls" },
  groups: { kind: groupNames, help: "explain: the groups that the caller is in" },
  audit: { kind: toggle, help: "test: replay the audit log instead of examples" },
  all: { kind: toggle, help: "accept: every tool that is held" },
  ...LISTING,
} satisfies Table;
