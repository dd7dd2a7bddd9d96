import type { Subcommand } from "../subcommands.ts";
import { SERVERS } from "../options/servers-tables.ts";
import { APPROVALS, CHANGES, DASHBOARD, KEYS, MARKS, UNDOING } from "../options/record-tables.ts";
import { AUDIT, LOG_FILTERS } from "../options/audit-tables.ts";
import { POLICY } from "../options/proxy-tables.ts";
import { APP, SERVER } from "../options/tables.ts";

/** The commands that work on a proxy's store. None needs the proxy to be running. */
export const RECORD_SUBCOMMANDS: Record<string, Subcommand> = {
  changes: {
    operands: "[ACTION] [ID|FILE]",
    summary: "List, show, apply and undo change sets",
    details:
      "`list` is the default. `show` prints a set or a staged file whole. `apply` sends a staged file, or finishes a " +
      "set, and writes no step twice. `undo ID` takes one back. The exit status is as for `call`.",
    options: {
      "Options:": CHANGES,
      "To apply or undo under a policy:": POLICY,
      "For a set that a gateway has made:": SERVERS,
      "The built-in server:": SERVER,
      "As a GitHub App:": APP,
    },
    examples: [
      "changes list",
      "changes show changes.json --markdown",
      "changes apply changes.json --policy policy.yaml --yes",
      "changes undo 3f9a1c07b2e4 --dry-run",
    ],
    load: () => import("../commands/changes.ts"),
  },
  approvals: {
    operands: "[ACTION] [ID]",
    summary: "Decide the calls that wait for review",
    details:
      "`list` is the default. `show ID` prints a call whole; `approve ID` and `deny ID` decide it. Approving needs a terminal or a reviewer's key.",
    options: { "Options:": APPROVALS },
    examples: ["approvals list", "approvals show 3f9a1c07b2e4", 'approvals deny 3f9a1c07b2e4 --reason "Wrong issue"'],
    load: () => import("../commands/approvals.ts"),
  },
  keys: {
    operands: "[ACTION] [NAME]",
    summary: "Manage a team's callers, reviewers and operators",
    details:
      "`add NAME` prints a new key, once. `list` is the default. `rotate NAME` prints a new secret for a key, " +
      "while the old one goes on working for a time. `revoke NAME` takes effect at the next request. " +
      "`links` lists the people who have linked a GitHub account, and `unlink NAME` forgets one's tokens.",
    options: { "Options:": KEYS },
    examples: [
      "keys add triage-bot --credential-from TRIAGE_TOKEN --groups bots --servers github --expires 90d",
      "keys rotate triage-bot --overlap 1h",
      "keys add maintainer --role reviewer",
      "keys revoke triage-bot",
    ],
    load: () => import("../commands/keys.ts"),
  },
  marks: {
    operands: "[ACTION] [CALLER]",
    summary: "Show or clear what callers have read that may be private",
    details:
      "`list` is the default. While a caller has a mark, its writes to public places need a person. `clear CALLER` " +
      "is for when its agent has started a new conversation.",
    options: { "Options:": MARKS },
    examples: ["marks", "marks list triage-bot", "marks clear triage-bot"],
    load: () => import("../commands/marks.ts"),
  },
  audit: {
    operands: "[ACTION] [FILE]",
    summary: "Search, export, verify or prune the audit log",
    details:
      "`list` is the default. `changes` lists only what was written, with the steps of each change set. `export` prints " +
      "the whole log. `verify [FILE]` checks the hash chain of the log, or of an export. `prune` removes its oldest lines.",
    options: { "Options:": AUDIT, "Filters, for list and changes:": LOG_FILTERS },
    examples: [
      "audit changes --caller triage-bot --since 7d",
      "audit --result refused --repository acme/app",
      "audit export --format csv > audit.csv",
      "audit verify",
      "audit prune --before 90d",
    ],
    load: () => import("../commands/audit.ts"),
  },
  dashboard: {
    summary: "Review calls, undo changes and watch activity in a browser",
    details:
      "It listens on loopback only, behind a secret in the address that it prints, and shows every proxy that shares the store.",
    options: { "Options:": DASHBOARD, "For undoing, with your own GitHub token or as an app:": UNDOING },
    examples: ["dashboard", "dashboard --port 8084 --store team.db"],
    load: () => import("../commands/dashboard.ts"),
  },
};
