import { expect } from "vitest";
import { z } from "zod";
import type { Example } from "../harness/examples.ts";
import { APP, type Hub } from "../harness/hub.ts";
import { byEditingPull, byPush, ONLY_ADDS, TWO_STATES } from "../harness/moves.ts";
import { pull, pushTo, requireQueue } from "../harness/pulls.ts";

function read(method: string, pullNumber: number, shows: Example["shows"]): Example {
  return { tool: "pull_request_read", args: { ...pull(pullNumber), method }, shows };
}

/** Runs a mutation on a pull request behind the server's back. */
async function mutate(hub: Hub, mutation: string, pullNumber: number): Promise<void> {
  const { node_id } = Node.parse(await hub.github(`GET /repos/acme/app/pulls/${pullNumber}`));
  await hub.github("POST /graphql", {
    query: `mutation { ${mutation}(input: { pullRequestId: "${node_id}" }) { clientMutationId } }`,
  });
}

const Node = z.object({ node_id: z.string() });

export const examples: Example[] = [
  read("get", 17, { title: "Add sales tax", requested_reviewers: ["acme/core"] }),
  read("get_diff", 17, { diff: expect.stringContaining("+++ b/src/tax.js"), user: { login: "contributor" } }),
  read("get_status", 17, { state: "failure", total_count: 3, statuses: [{ context: "coverage", state: "failure" }] }),
  read("get_files", 16, { total: 2, items: [{ filename: "README.md" }, { filename: "src/discount.js" }] }),
  read("get_commits", 17, { total: 1, items: [{ commit: { message: "Add sales tax" } }] }),
  read("get_review_comments", 17, {
    total: 3,
    items: [{ is_resolved: true }, { line: 5, total_count: 2 }, { line: 6 }],
  }),
  read("get_reviews", 16, { items: [{ state: "APPROVED", body: "Small and clear." }] }),
  read("get_comments", 16, { items: [{ body: "Ready for a look." }] }),
  read("get_check_runs", 18, { total: 1, items: [{ name: "test", status: "in_progress" }] }),
  {
    tool: "create_pull_request",
    args: {
      ...APP,
      title: "Add notes",
      head: "notes",
      base: "main",
      reviewers: ["contributor"],
      labels: ["bug"],
      assignees: ["maintainer"],
    },
    async given(hub) {
      const { sha } = z.object({ sha: z.string() }).parse(await hub.github("GET /repos/acme/app/commits/main"));
      await hub.github("POST /repos/acme/app/git/refs", { ref: "refs/heads/notes", sha });
      await pushTo(hub, "notes");
    },
    shows: {
      state: "open",
      head: { ref: "notes" },
      requested_reviewers: ["contributor"],
      labels: ["bug"],
      assignees: ["maintainer"],
    },
    move: byPush("notes"),
  },
  {
    tool: "update_pull_request",
    args: { ...pull(18), title: "Gift cards", draft: false },
    shows: { title: "Gift cards", draft: false },
    move: byEditingPull({ title: "Vouchers" }),
  },
  {
    tool: "update_pull_request_branch",
    args: pull(14),
    shows: { message: expect.stringContaining("updating") },
    move: byPush("changelog"),
  },
  {
    tool: "update_pull_request_title",
    args: { ...pull(18), title: "Gift cards" },
    shows: { title: "Gift cards" },
    move: byEditingPull({ title: "Vouchers" }),
  },
  {
    tool: "update_pull_request_body",
    args: { ...pull(18), body: "Ready now." },
    shows: { number: 18 },
    move: byEditingPull({ body: "Do not merge." }),
  },
  {
    tool: "update_pull_request_state",
    args: { ...pull(18), state: "closed" },
    shows: { state: "closed" },
    move: TWO_STATES,
  },
  {
    tool: "update_pull_request_draft_state",
    args: { ...pull(16), draft: true },
    shows: { draft: true },
    move: TWO_STATES,
  },
  {
    tool: "request_pull_request_reviewers",
    args: { ...pull(18), reviewers: ["contributor", "acme/core"] },
    shows: { requested_reviewers: ["contributor", "acme/core"] },
    move: ONLY_ADDS,
  },
  { tool: "get_merge_readiness", args: pull(16), shows: { ready: true, blockers: [], checks: { state: "success" } } },
  {
    tool: "enable_auto_merge",
    args: { ...pull(17), merge_method: "squash" },
    shows: { auto_merge: true, merge_method: "squash" },
    move: byPush("sales-tax"),
  },
  {
    tool: "disable_auto_merge",
    args: pull(17),
    given: (hub) => mutate(hub, "enablePullRequestAutoMerge", 17),
    shows: { auto_merge: false },
    move: TWO_STATES,
  },
  {
    tool: "enqueue_pull_request",
    args: pull(16),
    given: requireQueue,
    shows: { queued: true, position: 1 },
    move: byPush("any-case-codes"),
  },
  {
    tool: "dequeue_pull_request",
    args: pull(16),
    given: (hub) => requireQueue(hub).then(() => mutate(hub, "enqueuePullRequest", 16)),
    shows: { queued: false },
    move: TWO_STATES,
  },
  {
    tool: "withdraw_review_request",
    args: { ...pull(17), reviewers: ["acme/core"] },
    shows: { number: 17 },
    move: TWO_STATES,
  },
];
