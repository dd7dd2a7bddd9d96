import { expect } from "vitest";
import { z } from "zod";
import type { Example, Move } from "../harness/examples.ts";
import { byMutation, NAMED_BY_ID, ONLY_ADDS } from "../harness/moves.ts";

const ROADMAP = { owner: "acme", project_number: 1 };
const IN_APP = { item_owner: "acme", item_repo: "app" };
const Rows = z.array(z.object({ id: z.number() }));

/** Gives `argument` the id of the roadmap's first field or item. */
function first(list: "fields" | "items", argument: string): Example["given"] {
  return async (hub) => ({ [argument]: Rows.parse(await hub.github(`GET /orgs/acme/projectsV2/1/${list}`))[0]?.id });
}

function firstNode(connection: "views" | "statusUpdates", argument: string): Example["given"] {
  const query = `{ organization(login: "acme") { projectV2(number: 1) { ${connection}(first: 1) { nodes { id } } } } }`;
  return async (hub) => ({
    [argument]: /PV[\w-]+(?="\})/.exec(JSON.stringify(await hub.github("POST /graphql", { query })))?.[0],
  });
}

/** Of the roadmap's first item, which is issue 1. */
function clearField(name: string): Move {
  return async (hub) => {
    const [item] = Rows.parse(await hub.github("GET /orgs/acme/projectsV2/1/items"));
    const fields = z.array(z.object({ id: z.number(), name: z.string() }));
    const field = fields.parse(await hub.github("GET /orgs/acme/projectsV2/1/fields")).find((one) => one.name === name);
    await hub.github(`PATCH /orgs/acme/projectsV2/1/items/${item?.id}`, { fields: [{ id: field?.id, value: null }] });
  };
}

export const examples: Example[] = [
  {
    tool: "projects_list",
    args: { method: "list_projects", owner: "acme", query: "is:open" },
    shows: { items: [{ number: 1, title: "Roadmap", owner_type: "org" }] },
  },
  {
    tool: "projects_list",
    args: { method: "list_project_fields", ...ROADMAP, perPage: 2 },
    shows: { items: [{ name: "Title" }, { name: "Assignees" }] },
  },
  {
    tool: "projects_list",
    args: { method: "list_project_items", ...ROADMAP, field_names: ["Status", "Notes", "Parent issue"] },
    shows: {
      items: [
        { content: { number: 1, author: "outsider" } },
        {},
        {},
        { content: { repository: "acme/internal" } },
        { content_type: "DraftIssue" },
      ],
    },
  },
  {
    tool: "projects_list",
    args: { method: "list_project_status_updates", ...ROADMAP },
    shows: { items: [{ status: "AT_RISK" }, { status: "ON_TRACK" }] },
  },
  {
    tool: "projects_list",
    args: { method: "list_project_views", ...ROADMAP },
    shows: { items: [{ layout: "table" }, { layout: "board", filter: "is:open" }] },
  },

  { tool: "projects_get", args: { method: "get_project", ...ROADMAP }, shows: { title: "Roadmap", public: true } },
  {
    tool: "projects_get",
    args: { method: "get_project_field", ...ROADMAP },
    given: first("fields", "field_id"),
    shows: { name: "Title", data_type: "title" },
  },
  {
    tool: "projects_get",
    args: { method: "get_project_item", ...ROADMAP, field_names: ["Status"] },
    given: first("items", "item_id"),
    shows: { fields: [{ name: "Status", value: "In Progress" }] },
  },
  {
    tool: "projects_get",
    args: { method: "get_project_status_update" },
    given: firstNode("statusUpdates", "status_update_id"),
    shows: { status: "AT_RISK", creator: { login: "contributor" } },
  },
  {
    tool: "projects_get",
    args: { method: "get_project_view" },
    given: firstNode("views", "view_id"),
    shows: { name: "Everything" },
  },

  {
    tool: "projects_write",
    args: { method: "create_project", owner: "acme", title: "Version 2" },
    shows: { number: 3, title: "Version 2" },
    move: ONLY_ADDS,
  },
  {
    tool: "projects_write",
    args: { method: "add_project_item", ...ROADMAP, ...IN_APP, item_type: "issue", issue_number: 6 },
    shows: { item_id: expect.any(Number) },
    move: ONLY_ADDS,
  },
  {
    tool: "projects_write",
    args: {
      method: "update_project_item",
      ...ROADMAP,
      ...IN_APP,
      issue_number: 1,
      updated_field: { name: "Status", value: "Done" },
    },
    shows: { fields: [{ name: "Status", value: "Done" }] },
    move: clearField("Status"),
    settleWith: { field_names: ["Status"] },
  },
  {
    tool: "projects_write",
    args: {
      method: "update_project_items",
      ...ROADMAP,
      items: [1, 2].map((issue_number) => ({ ...IN_APP, issue_number })),
      updated_field: { name: "Points", value: 3 },
    },
    shows: { total: 2, succeeded: 2 },
    move: clearField("Points"),
    settleWith: { field_names: ["Points"] },
  },
  {
    tool: "projects_write",
    args: { method: "delete_project_item", ...ROADMAP },
    given: first("items", "item_id"),
    shows: { deleted_item_id: expect.any(Number) },
    move: clearField("Points"),
  },
  {
    tool: "projects_write",
    args: { method: "create_project_status_update", ...ROADMAP, status: "ON_TRACK", body: "Euros are done." },
    shows: { status: "ON_TRACK" },
    move: ONLY_ADDS,
  },
  {
    tool: "projects_write",
    args: { method: "create_project_view", ...ROADMAP, name: "Bugs", layout: "table", filter: "label:bug" },
    shows: { number: 3, filter: "label:bug" },
    move: ONLY_ADDS,
  },
  {
    tool: "projects_write",
    args: { method: "update_project_view", ...ROADMAP, layout: "board" },
    given: firstNode("views", "view_id"),
    shows: { name: "Everything", layout: "board" },
    move: byMutation("updateProjectV2View", 'viewId: "{view_id}", layout: ROADMAP_LAYOUT'),
  },
  {
    tool: "projects_write",
    args: { method: "delete_project_view", ...ROADMAP },
    given: firstNode("views", "view_id"),
    shows: { deleted_view_id: expect.any(String) },
    move: byMutation("updateProjectV2View", 'viewId: "{view_id}", layout: ROADMAP_LAYOUT'),
  },
  {
    tool: "projects_write",
    args: {
      method: "create_iteration_field",
      ...ROADMAP,
      field_name: "Week",
      start_date: "2026-02-02",
      iteration_duration: 7,
    },
    shows: {
      configuration: { iterations: [{ title: "Week 1" }, { start_date: "2026-02-09" }, { start_date: "2026-02-16" }] },
    },
    move: ONLY_ADDS,
  },
  {
    tool: "projects_write",
    args: { method: "delete_project_status_update", ...ROADMAP },
    given: firstNode("statusUpdates", "status_update_id"),
    shows: { deleted_status_update_id: expect.any(String) },
    move: NAMED_BY_ID,
  },
];
