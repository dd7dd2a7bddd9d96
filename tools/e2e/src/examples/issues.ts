import type { JsonObject } from "@hubward/core/internal";
import { z } from "zod";
import type { Example } from "../harness/examples.ts";
import { APP, type Hub } from "../harness/hub.ts";
import { afterRequest, byEditingIssue, byRequest, NAMED_BY_ID, ONLY_ADDS, TWO_STATES } from "../harness/moves.ts";

const Identified = z.object({ id: z.number() });
const issue = (issue_number: number, args?: JsonObject): JsonObject => ({ ...APP, issue_number, ...args });

async function idOf(hub: Hub, number: number): Promise<number> {
  return Identified.parse(await hub.github(`GET /repos/acme/app/issues/${number}`)).id;
}

async function aComment(hub: Hub): Promise<JsonObject> {
  const comment = await hub.github("POST /repos/acme/app/issues/1/comments", { body: "Fixed in 1.1.1." });
  return { comment_id: Identified.parse(comment).id };
}

async function aDependency(hub: Hub): Promise<void> {
  await hub.github("POST /repos/acme/app/issues/5/dependencies/blocked_by", { issue_id: await idOf(hub, 4) });
}

async function estimate(hub: Hub): Promise<void> {
  const [, field] = z.array(Identified).parse(await hub.github("GET /orgs/acme/issue-fields"));
  const issue_field_values = [{ field_id: field?.id, value: 8 }];
  await hub.github("POST /repos/acme/app/issues/6/issue-field-values", { issue_field_values });
}

/** Each method of `sub_issue_write` is also a tool of its own. */
const SUB_ISSUE_WRITES: (Omit<Example, "args"> & { method: string })[] = [
  {
    method: "add",
    tool: "add_sub_issue",
    given: async (hub) => ({ sub_issue_id: await idOf(hub, 9) }),
    shows: { number: 2 },
    move: NAMED_BY_ID,
  },
  {
    method: "remove",
    tool: "remove_sub_issue",
    given: async (hub) => ({ sub_issue_id: await idOf(hub, 5) }),
    shows: { number: 2 },
    move: NAMED_BY_ID,
  },
  {
    method: "reprioritize",
    tool: "reprioritize_sub_issue",
    given: async (hub) => ({ sub_issue_id: await idOf(hub, 5), before_id: await idOf(hub, 3) }),
    shows: { number: 2 },
    move: async (hub, { sub_issue_id }) =>
      hub.github("PATCH /repos/acme/app/issues/2/sub_issues/priority", { sub_issue_id, after_id: await idOf(hub, 3) }),
  },
];

export const examples: Example[] = [
  { tool: "issue_read", args: issue(2, { method: "get" }), shows: { has_children: true, issue_type: "Feature" } },
  {
    tool: "issue_read",
    args: issue(7, { method: "get_comments" }),
    shows: { items: [{ user: { login: "maintainer" } }] },
  },
  {
    tool: "issue_read",
    args: issue(2, { method: "get_sub_issues" }),
    shows: { items: [{ number: 3 }, { number: 4 }, { number: 5 }] },
  },
  {
    tool: "issue_read",
    args: issue(4, { method: "get_parent" }),
    shows: { parent: { number: 2, repository: "acme/app" } },
  },
  {
    tool: "issue_read",
    args: issue(1, { method: "get_labels" }),
    shows: { items: [{ name: "bug", color: "d73a4a" }] },
  },
  {
    tool: "issue_write",
    args: { ...APP, method: "create", title: "Round totals", type: "Bug", milestone: 2 },
    shows: { issue_type: "Bug", milestone: "v1.2" },
    move: ONLY_ADDS,
  },
  {
    tool: "issue_write",
    args: issue(1, { method: "update", add_labels: ["question"], state: "closed" }),
    shows: { state: "closed", labels: ["bug", "question"] },
    move: byEditingIssue({ state: "closed", state_reason: "not_planned" }),
  },
  {
    tool: "add_issue_comment",
    args: issue(1, { body: "On it.", reaction: "eyes" }),
    shows: { user: { login: "maintainer" }, reaction: { content: "eyes" } },
    move: ONLY_ADDS,
  },
  ...SUB_ISSUE_WRITES.flatMap(({ method, ...example }) => [
    { ...example, args: issue(2) },
    { ...example, tool: "sub_issue_write", args: issue(2, { method }) },
  ]),
  { tool: "list_issue_types", args: APP, shows: { items: [{ name: "Bug" }, { name: "Feature" }, { name: "Task" }] } },
  {
    tool: "list_issue_fields",
    args: APP,
    shows: { items: [{ name: "Priority", options: [{ name: "High" }, {}, {}] }, { data_type: "NUMBER" }, {}, {}] },
  },
  {
    tool: "update_issue_title",
    args: issue(6, { title: "Spelling" }),
    shows: { title: "Spelling" },
    move: byEditingIssue({ title: "Typos" }),
  },
  {
    tool: "update_issue_body",
    args: issue(6, { edits: [{ old_text: "says", new_text: "has" }] }),
    shows: { number: 6 },
    move: byEditingIssue({ body: "The guide says so twice." }),
  },
  {
    tool: "update_issue_milestone",
    args: issue(6, { milestone: 2 }),
    shows: { milestone: "v1.2" },
    move: byEditingIssue({ milestone: 1 }),
  },
  {
    tool: "update_issue_labels",
    args: issue(6, { labels: ["bug", { name: "question", confidence: "LOW" }] }),
    shows: { labels: ["bug", "question"] },
    move: byEditingIssue({ labels: ["wontfix"] }),
  },
  {
    tool: "update_issue_assignees",
    args: issue(1, { assignees: ["contributor"] }),
    shows: { assignees: ["contributor"] },
    move: byEditingIssue({ assignees: [] }),
  },
  {
    tool: "update_issue_type",
    args: issue(6, { issue_type: "Task", rationale: "It is small." }),
    shows: { issue_type: "Task" },
    move: byEditingIssue({ type: "Bug" }),
  },
  { tool: "update_issue_state", args: issue(3, { state: "open" }), shows: { state: "open" }, move: TWO_STATES },
  {
    tool: "set_issue_fields",
    args: issue(6),
    async given(hub) {
      const [, field] = z
        .array(z.object({ node_id: z.string() }))
        .parse(await hub.github("GET /orgs/acme/issue-fields"));
      return { fields: [{ field_id: field?.node_id, number_value: 0.5 }] };
    },
    shows: { field_values: [{ field: "Estimate", value: "0.5" }] },
    move: estimate,
  },
  { tool: "add_issue_reaction", args: issue(6, { content: "heart" }), shows: { content: "heart" }, move: ONLY_ADDS },
  {
    tool: "add_issue_comment_reaction",
    args: { ...APP, content: "+1" },
    given: aComment,
    shows: { content: "+1" },
    move: ONLY_ADDS,
    settleWith: { issue_number: 1 },
  },
  {
    tool: "update_issue_comment",
    args: { ...APP, body: "Fixed in 1.2." },
    given: aComment,
    shows: { user: { login: "maintainer" } },
    move: byRequest("PATCH /repos/acme/app/issues/comments/{comment_id}", { body: "Not fixed after all." }),
    settleWith: { issue_number: 1 },
  },
  {
    tool: "delete_comment",
    args: APP,
    given: aComment,
    shows: { deleted: true },
    move: byRequest("PATCH /repos/acme/app/issues/comments/{comment_id}", { body: "Not fixed after all." }),
    settleWith: { issue_number: 1 },
  },
  {
    tool: "issue_dependency_read",
    args: issue(5, { method: "get_blocked_by" }),
    given: aDependency,
    shows: { items: [{ number: 4 }] },
  },
  {
    tool: "issue_dependency_read",
    args: issue(4, { method: "get_blocking" }),
    given: aDependency,
    shows: { items: [{ number: 5 }] },
  },
  {
    tool: "issue_dependency_write",
    args: issue(5, { method: "add", type: "blocked_by", related_issue_number: 4 }),
    shows: { blocked_issue: { number: 5 }, blocking_issue: { number: 4 } },
    move: NAMED_BY_ID,
  },
  {
    tool: "issue_dependency_write",
    args: issue(4, { method: "remove", type: "blocking", related_issue_number: 5 }),
    given: aDependency,
    shows: { blocked_issue: { number: 5 }, blocking_issue: { number: 4 } },
    move: NAMED_BY_ID,
    settleWith: { issue_number: 5 },
  },
  { tool: "find_duplicate", args: issue(12), shows: { items: [{ issue: { number: 7 }, likely_duplicate: false }] } },
  {
    tool: "triage_issues",
    args: {
      ...APP,
      issues: [
        { issue_number: 12, add_labels: ["bug"] },
        { issue_number: 7, close: "not_planned" },
      ],
    },
    shows: {
      items: [
        { outcome: "updated", labels: ["bug"] },
        { outcome: "updated", state: "closed" },
      ],
    },
    move: byRequest("PATCH /repos/acme/app/issues/7", { state: "closed", state_reason: "completed" }),
    settleWith: { issue_number: 7 },
  },
  { tool: "list_milestones", args: APP, shows: { items: [{ number: 2, title: "v1.2", state: "open" }] } },
  {
    tool: "milestone_write",
    args: { ...APP, method: "create", title: "v2", due_on: "2026-09-30" },
    shows: { number: 3, due_on: "2026-09-30T12:00:00Z" },
    move: ONLY_ADDS,
  },
  {
    tool: "milestone_write",
    args: { ...APP, method: "update", milestone_number: 2, state: "closed" },
    shows: { state: "closed" },
    move: TWO_STATES,
  },
  {
    tool: "milestone_write",
    args: { ...APP, method: "delete", milestone_number: 2 },
    shows: { deleted: true },
    move: byRequest("PATCH /repos/acme/app/issues/6", { milestone: 2 }),
  },
  {
    tool: "remove_reaction",
    args: issue(6, { content: "heart" }),
    given: afterRequest("POST /repos/acme/app/issues/6/reactions", { content: "heart" }),
    shows: { removed: true },
    move: TWO_STATES,
  },
];
