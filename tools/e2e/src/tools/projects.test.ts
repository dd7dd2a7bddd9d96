import { createRequire } from "node:module";
import { describe, expect, test } from "vitest";
import { ALLOW_ALL } from "../changes/steps.ts";
import { nameOf } from "../faults/rig.ts";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";

// Reads of projects count as private, so a write to the public roadmap would wait for a person.
const hub = await useHub({ confirm: "none" });
const ROADMAP = { owner: "acme", project_number: 1 };

const issue = (issue_number, item_repo = "app") => ({ item_owner: "acme", item_repo, issue_number });
const list = async (what, args, agent = hub) =>
  (await agent.call("projects_list", { method: `list_project_${what}`, ...ROADMAP, ...args })).items;
const valuesOf = async (name) => (await list("items", { field_names: [name] })).map(({ fields }) => fields[0].value);
const write = (method, args) => hub.write("projects_write", { method, ...ROADMAP, ...args });
const preview = async (method, args) =>
  (await hub.call("projects_write", { method, ...ROADMAP, ...args, confirm: false })).preview;
const refusal = (method, args, agent = hub) =>
  agent.fail("projects_write", { method, ...ROADMAP, ...args, confirm: true });

describe("reading", () => {
  test("finds out whether the owner is a user or an organization", async () => {
    const projectsOf = async (owner) => (await hub.call("projects_list", { method: "list_projects", owner })).items;
    expect(await projectsOf("outsider")).toMatchObject([{ owner_type: "user", creator: { login: "outsider" } }]);
    const [closed, open] = await projectsOf("ACME");
    expect(closed).toHaveProperty("closed_at");
    expect(open).not.toHaveProperty("closed_at");
    expect(await list("views", { owner: "outsider" })).toMatchObject([{ name: "View 1" }]);
  });

  test.for(["fields", "items", "views", "status_updates"])(
    "pages through %s, with the official per_page",
    async (what) => {
      const pages = await hub.pages("projects_list", { method: `list_project_${what}`, ...ROADMAP, per_page: 1 });
      expect(pages.length).toBeGreaterThan(1);
      expect(pages.flatMap(({ items }) => items)).toEqual(await list(what));
      expect(pages[0]).not.toHaveProperty("warnings");
    },
  );

  test("reads backwards from a cursor", async () => {
    const query = `{ organization(login: "acme") { projectV2(number: 1) { views(first: 2) { pageInfo { endCursor } } } } }`;
    const { data } = await hub.github("POST /graphql", { query });
    expect(await list("views", { before: data.organization.projectV2.views.pageInfo.endCursor })).toMatchObject([
      { number: 1 },
    ]);
  });

  test("gives every kind of value as text, and another issue as a link with its own author and repository", async () => {
    const field_names = (await list("fields")).map(({ name }) => name.toUpperCase());
    const [bug, feature, task] = await list("items", { field_names });
    const values = ({ fields }) => Object.fromEntries(fields.map(({ name, value, links }) => [name, value ?? links]));
    expect(values(bug)).toEqual({
      Assignees: "maintainer",
      Status: "In Progress",
      Labels: "bug",
      Milestone: "v1.2",
      Repository: "acme/app",
      Points: "2",
      Sprint: "Sprint 1",
      Priority: "High",
    });
    expect(values(feature)).toMatchObject({ Notes: "Euros first", "Sub-issues progress": "1 of 3" });
    expect(values(task)["Parent issue"]).toMatchObject([
      { number: 2, repository: "acme/app", user: { login: "maintainer" } },
    ]);
  });

  test("reads the pull request item that GitHub publishes as its example", async () => {
    const description = createRequire(import.meta.url)("@octokit/openapi/generated/api.github.com.json");
    const { value } = description.components.examples["projects-v2-item-with-content"];
    hub.sandbox.inject({ route: "/orgs/{org}/projectsV2/{project_number}/items/{item_id}", body: value });
    const { content, fields } = await hub.call("projects_get", { method: "get_project_item", ...ROADMAP, item_id: 13 });
    expect(content).toMatchObject({ repository: "github/Hello-World", number: 6, author: value.content.user.login });
    const shown = fields.filter((field) => "value" in field).map(({ name }) => name);
    expect(shown).toEqual(["Assignees", "Status", "Labels", "Milestone", "Repository", "Reviewers"]);
  });

  test("a pull request is added, updated and read as an item", async () => {
    const pull = { item_owner: "acme", item_repo: "app", pull_request_number: 18 };
    await write("add_project_item", { ...pull, item_type: "pull_request" });
    const stored = (await hub.github("GET /orgs/acme/projectsV2/1/items")).at(-1);
    expect(stored.content).toMatchObject({ number: 18, head: { sha: expect.any(String) } });
    const args = { item_id: stored.id, updated_field: { name: "Status", value: "Done" } };
    expect((await preview("update_project_item", args)).target).toMatchObject({ repository: "acme/app", number: 18 });
    await write("update_project_item", args);
    expect((await list("items", { field_names: ["Status"] })).at(-1)).toMatchObject({
      content_type: "PullRequest",
      content: { repository: "acme/app", number: 18, draft: true, html_url: expect.stringContaining("/pull/18") },
      fields: [{ value: "Done" }],
    });
  });

  test("filters items, and names the fields when one is unknown", async () => {
    expect(
      (await list("items", { query: "status:Todo -repo:acme/internal" })).map(({ content }) => content.number),
    ).toEqual([2, 4]);
    const error = await hub.fail("projects_list", { method: "list_project_items", ...ROADMAP, field_names: ["State"] });
    expect(error).toMatchObject({ code: "invalid_arguments", message: expect.stringContaining("Status") });
  });

  test("an outsider sees neither a private project nor a private item of a public one", async () => {
    const outsider = await hub.connect({ as: "outsider" });
    const items = await list("items", { field_names: ["Notes"] }, outsider);
    expect(items).toHaveLength(5);
    expect(JSON.stringify(items)).not.toMatch(/Confidential|internal/);
    expect(
      await outsider.fail("projects_get", { method: "get_project", owner: "acme", project_number: 2 }),
    ).toMatchObject({ code: "not_found" });
    expect(await refusal("create_project_status_update", { body: "Hello" }, outsider)).toMatchObject({
      code: "forbidden",
    });
    expect(hub.mutations()).toEqual([]);
  });
});

describe("one item", () => {
  test("is added once", async () => {
    const added = await write("add_project_item", { ...issue(6), item_type: "issue" });
    expect(await write("add_project_item", { ...issue(6), item_type: "issue" })).toEqual({
      ...added,
      change_set: undefined,
      written: false,
      reason: "unchanged",
    });
    expect((await list("items")).at(-1)).toMatchObject({
      id: added.item_id,
      node_id: added.id,
      content: { number: 6 },
    });
    expect(await refusal("add_project_item", { ...issue(7), item_type: "pull_request" })).toMatchObject({
      code: "invalid_arguments",
    });
  });

  test.for([
    ["status", "done", "Done"],
    ["Points", "0", "0"],
    ["Points", 1.5, "1.5"],
    ["Notes", 42, "42"],
    ["Review on", "2026-02-28", "2026-02-28"],
    ["Sprint", "sprint 2", "Sprint 2"],
    ["Priority", "low", "Low"],
  ])("%s takes %j, once", async ([name, value, shown]) => {
    const args = { ...issue(1), updated_field: { name, value } };
    expect(await write("update_project_item", args)).toMatchObject({ written: true, fields: [{ value: shown }] });
    expect((await valuesOf(name))[0]).toBe(shown);
    expect(await write("update_project_item", args)).toMatchObject({ reason: "unchanged" });
  });

  test("takes ids for the item, the field and the option", async () => {
    const [{ id: item_id }] = await list("items");
    const { id, options } = (await list("fields")).find(({ name }) => name === "Status");
    const args = { item_id, updated_field: { id, value: options[2].id } };
    expect(await preview("update_project_item", args)).toMatchObject({
      target: { project: "Roadmap", project_is_public: true, repository: "acme/app", number: 1, user: "outsider" },
      change: { before: { value: "In Progress" }, after: { field: "Status", value: "Done" } },
    });
    await write("update_project_item", args);
    expect((await valuesOf("Status"))[0]).toBe("Done");
  });

  test.for([
    [{ name: "Status", value: "Later" }, "Todo, In Progress, Done"],
    [{ name: "Points", value: "many" }, "a number"],
    [{ name: "Review on", value: "2026-02-30" }, "a date"],
    [{ name: "Labels", value: "bug" }, "cannot be set"],
    [{ name: "Status", value: null }, "clear"],
    [{ name: "Notes", value: "" }, "clear"],
    [{ value: "Done" }, "`name` or `id`"],
  ])("refuses %j before sending anything", async ([updated_field, words]) => {
    expect(await refusal("update_project_item", { ...issue(1), updated_field })).toMatchObject({
      code: "invalid_arguments",
      message: expect.stringContaining(words),
    });
    expect(hub.mutations()).toEqual([]);
  });

  test.for(["Status", "Priority"])("clear empties %s", async (name) => {
    await write("update_project_item", { ...issue(1), updated_field: { name, value: null }, clear: ["value"] });
    expect((await valuesOf(name))[0]).toBeUndefined();
  });

  test("an issue field is set on the issue, beside its other fields, and never on a draft", async () => {
    const updated_field = { name: "Priority", value: "Low" };
    await write("update_project_item", { ...issue(1), updated_field });
    expect(await hub.github("GET /repos/acme/app/issues/1/issue-field-values")).toMatchObject([
      { value: "Low" },
      { value: 1 },
    ]);
    const draft = (await list("items")).at(-1);
    expect(await refusal("update_project_item", { item_id: draft.id, updated_field })).toMatchObject({
      code: "invalid_arguments",
    });
  });

  test("must be in the project, and be named consistently", async () => {
    const updated_field = { name: "Points", value: 1 };
    expect(await refusal("update_project_item", { ...issue(6), updated_field })).toMatchObject({
      code: "not_found",
      hint: expect.stringContaining("add_project_item"),
    });
    const [{ id }] = await list("items");
    expect(await refusal("delete_project_item", { ...issue(2), item_id: id })).toMatchObject({
      code: "invalid_arguments",
    });
    expect(await refusal("delete_project_item", { project_number: 2, item_id: id })).toMatchObject({
      code: "not_found",
    });
    expect(hub.mutations()).toEqual([]);
  });

  test("is not overwritten if it changed since the preview", async () => {
    const args = { ...issue(1), updated_field: { name: "Points", value: 5 } };
    await preview("update_project_item", args);
    await write("update_project_item", { ...issue(1), updated_field: { name: "Points", value: 13 } });
    expect(await refusal("update_project_item", args)).toMatchObject({ code: "stale" });
    expect((await valuesOf("Points"))[0]).toBe("13");
  });

  test("deleting says when a draft would be lost", async () => {
    const { id } = (await list("items")).at(-1);
    expect(await preview("delete_project_item", { item_id: id })).toMatchObject({
      effect: "destructive",
      summary: expect.stringContaining("nowhere else"),
    });
    await write("delete_project_item", { item_id: id });
    expect(await list("items")).toHaveLength(4);
  });
});

describe("many items", () => {
  const updated_field = { name: "Status", value: "Done" };
  const three = { items: [issue(1), issue(2), issue(4)], updated_field };
  const statuses = ({ results }) => results.map(({ status }) => status);

  test("takes every kind of reference, and reports on each", async () => {
    const [first, second] = await list("items");
    const [foreign] = await list("items", { owner: "outsider" });
    const items = [
      { item_id: first.id },
      { node_id: second.node_id },
      issue(1, "internal"),
      issue(3),
      issue(1),
      issue(6),
      { node_id: foreign.node_id },
    ];
    const { related, change } = await preview("update_project_items", { items, updated_field });
    expect(related.map(({ repository }) => repository)).toEqual(["acme/app", "acme/app", "acme/internal"]);
    expect(change.before).toMatchObject({
      "items[0] value": "In Progress",
      "items[1] value": "Todo",
      "items[2] value": "Todo",
    });

    const result = await write("update_project_items", { items, updated_field });
    expect(statuses(result)).toEqual([
      "succeeded",
      "succeeded",
      "succeeded",
      "unchanged",
      "failed",
      "failed",
      "failed",
    ]);
    expect(result.failed.map(({ step }) => step)).toEqual(["items[4]", "items[5]", "items[6]"]);
    expect(result.results[4].error.message).toContain("the same item as items[0]");
    expect(await valuesOf("Status")).toEqual(["Done", "Done", "Todo", "Done", undefined]);
  });

  test.for(["server", "proxy"])("at the %s, reads the project once to check and once to write", async (place) => {
    const agent = place === "server" ? hub : await guard(hub.service(), { rules: [ALLOW_ALL] });
    await agent.write("projects_write", { method: "update_project_items", ...ROADMAP, ...three });
    const count = (name) => hub.sandbox.journal.filter((entry) => nameOf(entry).endsWith(name)).length;
    expect([count("ProjectToChange"), count("/fields"), hub.mutations().length]).toEqual([2, 2, 3]);
  });

  test("goes on past an item that GitHub refuses", async () => {
    hub.sandbox.inject({ method: "PATCH", status: 422, times: 1 });
    expect(statuses(await write("update_project_items", three))).toEqual(["failed", "succeeded", "succeeded"]);
  });

  test("stops when an answer is lost, and says which write is in doubt", async () => {
    let writes = 0;
    hub.sandbox.inject({ method: "PATCH", when: () => ++writes === 2, connection: "reset", applied: true });
    const result = await write("update_project_items", three);
    expect(statuses(result)).toEqual(["succeeded", "unknown", "failed"]);
    expect(hub.mutations()).toHaveLength(2);
  });

  test("is an error when nothing was written", async () => {
    expect(await refusal("update_project_items", { items: [issue(6)], updated_field })).toMatchObject({
      code: "not_found",
    });
    hub.sandbox.inject({ method: "PATCH", status: 422 });
    expect(statuses(await refusal("update_project_items", three))).toEqual(["failed", "failed", "failed"]);
  });

  test("writes none if one changed since the preview", async () => {
    await preview("update_project_items", three);
    await write("update_project_item", { ...issue(4), updated_field: { name: "Status", value: "In Progress" } });
    expect(await refusal("update_project_items", three)).toMatchObject({ code: "stale" });
    expect(await valuesOf("Status")).not.toContain("Done");
  });
});

describe("views", () => {
  test("the order of visible fields is a change", async () => {
    const [{ id, visible_fields }] = await list("views");
    const result = await write("update_project_view", {
      view_id: id,
      visible_field_names: ["points", "Status", "Title"],
    });
    expect(result.visible_fields).toEqual(visible_fields.toReversed());
    expect(await write("update_project_view", { view_id: id, visible_fields: result.visible_fields })).toMatchObject({
      reason: "unchanged",
    });
  });

  test("fillers clear nothing, and clear does", async () => {
    const [table, board] = await list("views");
    expect(await write("update_project_view", { view_id: board.id, name: "Now", filter: null })).toMatchObject({
      name: "Now",
      filter: "is:open",
    });
    expect(await write("update_project_view", { view_id: board.id, clear: ["filter"] })).not.toHaveProperty("filter");
    expect((await refusal("update_project_view", { view_id: table.id, visible_fields: [] })).message).toContain(
      "`clear`",
    );
    expect(
      (await write("update_project_view", { view_id: table.id, clear: ["visible_fields"] })).visible_fields,
    ).toEqual(board.visible_fields);
  });

  test("a view whose filter fails is reported, not deleted", async () => {
    hub.sandbox.inject({
      when: ({ graphql }) => graphql?.operation === "UpdateProjectView",
      graphqlErrors: [{ type: "UNPROCESSABLE", message: "Filter is invalid" }],
    });
    expect(await write("create_project_view", { name: "Bugs", layout: "board", filter: "label:" })).toMatchObject({
      written: true,
      number: 3,
      failed: [{ step: "filter" }],
    });
    expect(await list("views")).toHaveLength(3);
  });

  test("refuses another project's view, and columns on a roadmap", async () => {
    const [{ id }] = await list("views", { project_number: 2 });
    for (const [method, args] of [
      ["update_project_view", { view_id: id, name: "Mine" }],
      ["delete_project_view", { view_id: id }],
      ["create_project_view", { name: "Dates", layout: "roadmap", visible_field_names: ["Status"] }],
    ]) {
      expect(await refusal(method, args)).toMatchObject({ code: "invalid_arguments" });
    }
    expect(hub.mutations()).toEqual([]);
  });
});

describe("iteration fields and status updates", () => {
  const week = { field_name: "Week", start_date: "2099-01-05", iteration_duration: 7 };

  test("a field is made whole in one write, and can be used at once", async () => {
    const iterations = [{ title: "Launch", start_date: "2099-01-05", duration: 3 }];
    const { field_id, configuration } = await write("create_iteration_field", { ...week, iterations });
    expect(configuration.iterations).toMatchObject(iterations);
    expect(hub.mutations()).toHaveLength(1);
    await write("update_project_item", { ...issue(1), updated_field: { id: field_id, value: "Launch" } });
    expect((await valuesOf("Week"))[0]).toBe("Launch");
  });

  test("iterations that share a name go by id", async () => {
    const iterations = ["2099-01-05", "2099-01-12"].map((start_date) => ({ title: "Week", start_date, duration: 7 }));
    const ids = (await write("create_iteration_field", { ...week, iterations })).configuration.iterations.map(
      ({ id }) => id,
    );
    const set = (value) => ({ ...issue(1), updated_field: { name: "Week", value } });
    expect((await refusal("update_project_item", set("Week"))).hint).toContain(ids.join(", "));
    for (const id of ids) expect(await write("update_project_item", set(id))).toMatchObject({ written: true });
  });

  test("a name that is taken and a date that does not exist are refused", async () => {
    expect(await refusal("create_iteration_field", { ...week, field_name: "sprint" })).toMatchObject({
      code: "conflict",
    });
    expect((await refusal("create_project_status_update", { target_date: "2026-02-30" })).message).toContain(
      "`target_date` must be a date",
    );
    expect(hub.mutations()).toEqual([]);
  });
});
