import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";

export const examples: Example[] = [
  {
    tool: "search_issues",
    args: { query: "label:bug is:open", ...APP },
    shows: { total: 1, items: [{ number: 1, repository: "acme/app" }] },
  },
  {
    tool: "search_pull_requests",
    args: { query: "is:merged", ...APP },
    shows: { items: [{ number: 15, merged: true }] },
  },
  {
    tool: "search_commits",
    args: { query: "repo:acme/app guide" },
    shows: { items: [{ repository: { full_name: "acme/app" } }] },
  },
  { tool: "search_repositories", args: { query: "topic:checkout" }, shows: { items: [{ full_name: "acme/app" }] } },
  { tool: "search_users", args: { query: "outsider" }, shows: { items: [{ login: "outsider" }] } },
  { tool: "search_orgs", args: { query: "acme" }, shows: { items: [{ login: "acme" }] } },
];
