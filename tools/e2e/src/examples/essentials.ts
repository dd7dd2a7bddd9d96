import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byEditingIssue, byPush, ONLY_ADDS } from "../harness/moves.ts";

export const examples: Example[] = [
  {
    tool: "list_issues",
    args: { ...APP, labels: ["bug"], state: "open" },
    shows: { items: [{ number: 1, labels: ["bug"] }] },
  },
  {
    tool: "get_issue",
    args: { ...APP, issue_number: 1 },
    shows: { title: "Cart total ignores the quantity", user: { login: "outsider" } },
  },
  {
    tool: "create_issue",
    args: { ...APP, title: "Round totals", labels: ["bug"] },
    shows: { state: "open", labels: ["bug"] },
    move: ONLY_ADDS,
  },
  {
    tool: "close_issue",
    args: { ...APP, issue_number: 7 },
    shows: { state: "closed", state_reason: "completed" },
    move: byEditingIssue({ state: "closed", state_reason: "not_planned" }),
  },
  {
    tool: "add_comment",
    args: { ...APP, issue_number: 1, body: "On it." },
    shows: { user: { login: "maintainer" } },
    move: ONLY_ADDS,
  },
  { tool: "list_pull_requests", args: { ...APP, state: "closed" }, shows: { items: [{ number: 15, merged: true }] } },
  {
    tool: "get_pull_request",
    args: { ...APP, pullNumber: 16 },
    shows: { mergeable_state: "clean", head: { ref: "any-case-codes" } },
  },
  {
    tool: "merge_pull_request",
    args: { ...APP, pullNumber: 16 },
    shows: { merged: true },
    move: byPush("any-case-codes"),
    settleWith: { state: "closed" },
  },
  {
    tool: "search_code",
    args: { query: "recieve", ...APP },
    shows: { total: 1, items: [{ path: "docs/guide.md", repository: "acme/app" }] },
  },
];
