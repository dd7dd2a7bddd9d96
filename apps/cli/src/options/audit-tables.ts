import { choice, text, toggle, wholeNumber } from "./kinds.ts";
import { STORE } from "./proxy-tables.ts";
import type { Table } from "./table.ts";
import { LISTING } from "./tables.ts";

// prettier-ignore
export const LOG_FILTERS = {
  since: { kind: text("TIME"), help: 'From this time on, such as 7d, yesterday, 2026-03-01 or "2026-03-01 14:00"' },
  until: { kind: text("TIME"), help: "Up to this time, or to the end of this day" },
  caller: { kind: text("NAME"), help: "Only this caller's" },
  server: { kind: text("ID"), help: "Only the calls of this server" },
  repository: { kind: text("OWNER/NAME"), help: "Only the calls in this repository" },
  tool: { kind: text("NAME"), help: "Only this tool's" },
  effect: { kind: choice("EFFECT", ["read", "write", "risky", "destructive"]), help: "Only reads, or only the writes with at least this effect: write, risky or destructive" },
  result: { kind: text("WORD"), help: "Only those with this word under RESULT, such as written, unknown or refused" },
  search: { kind: text("TEXT"), help: "Only those that hold this text, in any case" },
} satisfies Table;

const { caller: _caller, ...others } = LOG_FILTERS;
/** `hubward policy` has a `--caller` already. */
export const SUGGESTING = others;

// prettier-ignore
export const AUDIT = {
  limit: { kind: wholeNumber(1), help: "list, changes: how many of the newest; by default 50 for list, and 1000 for changes" },
  before: { kind: text("TIME"), help: "prune: remove the lines from before this time" },
  dryRun: { kind: toggle, help: "prune: say how many lines would go, and remove none" },
  yes: { kind: toggle, help: "prune: do it without being asked" },
  force: { kind: toggle, help: "prune: remove lines that do not verify too, and log what was wrong with them" },
  format: { kind: choice("FORMAT", ["jsonl", "csv"]), help: "export: jsonl (the default) or csv" },
  anchor: { kind: text("HASH"), help: "verify: a hash from an earlier run, which must still be in the log" },
  ...STORE,
  ...LISTING,
} satisfies Table;

// prettier-ignore
export const RETENTION = {
  auditDays: { kind: wholeNumber(1, 36_500), variable: "HUBWARD_AUDIT_DAYS", help: "Prune the store's whole audit log to this many days; by default nothing is pruned" },
} satisfies Table;
