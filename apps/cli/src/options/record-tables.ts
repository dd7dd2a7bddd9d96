import { choice, days, groupNames, httpUrl, list, text, toggle, wholeNumber } from "./kinds.ts";
import { STORE } from "./proxy-tables.ts";
import type { Table } from "./table.ts";
import { APP, CALL, LISTING, SANDBOX, SERVER } from "./tables.ts";

// prettier-ignore
export const APPROVALS = {
  all: { kind: toggle, help: "list: those that have been decided or have expired, too" },
  reason: { kind: text("TEXT"), help: "approve, deny: why, for the log; the agent is told why it was denied" },
  strike: { kind: list, help: "approve: steps of a change set to leave out, by id or number; those that need them go too" },
  url: { kind: httpUrl, help: "A gateway's public address, to ask in place of a store. It needs a reviewer's key" },
  reviewerKey: { kind: text("KEY"), variable: "HUBWARD_REVIEWER_KEY", secret: true, help: "Needed to approve without a terminal, and to decide once the store has had a reviewer; prefer the variable" },
  ...STORE,
  ...LISTING,
} satisfies Table;

// prettier-ignore
export const KEYS = {
  role: { kind: choice("ROLE", ["caller", "reviewer", "operator"]), help: "caller, reviewer or operator. add makes a caller by default, and revoke takes all" },
  groups: { kind: groupNames, help: "add: the groups that rules take its holder to be in" },
  servers: { kind: list, help: "add: the only servers that this caller may reach" },
  expires: { kind: days, help: "add, rotate: how long the key lasts, such as 90d. By default a new key never expires, and a rotated one lasts as long as before" },
  overlap: { kind: days, help: "rotate: how long the old secret goes on working; 24h by default, and 0 for one that has leaked" },
  credentialFrom: { kind: text("VARIABLE"), help: "add: the proxy's variable that holds this caller's own credential for the server" },
  reviewerKey: { ...APPROVALS.reviewerKey, help: "Needed to change a reviewer's or operator's key without a terminal; prefer the variable" },
  ...STORE,
  ...LISTING,
} satisfies Table;

// prettier-ignore
export const MARKS = {
  reviewerKey: { ...APPROVALS.reviewerKey, help: "Needed to clear marks, as it is to approve; prefer the variable" },
  ...STORE,
  ...LISTING,
} satisfies Table;

// prettier-ignore
export const CHANGES = {
  limit: { kind: wholeNumber(1), help: "list: how many of the newest; 50 by default" },
  caller: { kind: text("NAME"), help: "list: only this caller's" },
  all: { kind: toggle, help: "list: those that were only previewed, too" },
  markdown: { kind: toggle, conflicts: ["json"], help: "show: print Markdown, such as for a job's summary" },
  digest: { kind: text("SHA256"), help: "show, apply: refuse the file unless this is its `digest`" },
  dryRun: { ...CALL.dryRun, help: "apply, undo: show what would be written, and write nothing" },
  yes: { ...CALL.yes, help: "apply, undo: confirm without being asked" },
  ...STORE,
  ...LISTING,
} satisfies Table;

export const DASHBOARD = { port: SANDBOX.port, ...LISTING, ...STORE } satisfies Table;

const { ghHost, repos, readOnly, excludeTools } = SERVER;
/** The server's options that bear on an undo. */
export const UNDOING = { ghHost: { ...ghHost, conflicts: [] }, repos, readOnly, excludeTools, ...APP } satisfies Table;
