import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const outsider = await hub.connect({ as: "outsider" });

const ISSUE = "/repos/{owner}/{repo}/issues/{issue_number}";
const issue = (issue_number, args = {}) => ({ ...APP, issue_number, ...args });
const update = (number, args) => issue(number, { method: "update", ...args });
const stored = (number, below = "") => hub.github(`GET /repos/acme/app/issues/${number}${below}`);
const labelsOf = async (number) => (await stored(number)).labels.map(({ name }) => name);
const sent = () => hub.mutations().map(({ method, route }) => `${method} ${route}`);

describe("issue_read", () => {
  test("pages comments", async () => {
    const pages = await hub.pages("issue_read", issue(1, { method: "get_comments", perPage: 2 }));
    expect(pages.map(({ items }) => items.map(({ user }) => user.login))).toEqual([
      ["contributor", "maintainer"],
      ["outsider"],
    ]);
  });

  test("tells an issue without a parent from one that does not exist", async () => {
    expect(await hub.call("issue_read", issue(1, { method: "get_parent" }))).toEqual({ has_parent: false });
    expect(await hub.fail("issue_read", issue(999, { method: "get_parent" }))).toMatchObject({ code: "not_found" });
  });

  test("gives sub-issues sanitised, with the ids that writes need and without bodies", async () => {
    const { id } = await hub.github("PATCH /repos/acme/app/issues/3", { title: "Na\u200Bme" });
    const { items } = await hub.call("issue_read", issue(2, { method: "get_sub_issues" }));
    expect(items[0]).toMatchObject({ id, title: "Name", repository: "acme/app" });
    expect(items[0]).not.toHaveProperty("body");
  });
});

describe("issue_write create", () => {
  const create = (args) => ({ ...APP, method: "create", title: "Round totals", ...args });

  test("sets everything in one request", async () => {
    const issue_fields = [
      { field_name: "priority", field_option_name: "low" },
      { field_name: "Estimate", value: "2" },
    ];
    const args = create({ labels: ["bug"], assignees: ["contributor"], milestone: 2, type: "Bug", issue_fields });
    expect((await hub.call("issue_write", { ...args, confirm: false })).preview.change.after).toMatchObject({
      milestone: "v1.2",
      "field Priority": "Low",
    });
    const result = await hub.write("issue_write", args);
    expect(result.warnings).toBeUndefined();
    expect(await stored(result.number)).toMatchObject({
      type: { name: "Bug" },
      milestone: { number: 2 },
      issue_field_values: [{ single_select_option: { name: "Low" } }, { value: 2 }],
    });
    expect(sent()).toHaveLength(1);
  });

  test("names all that GitHub dropped", async () => {
    const { warnings } = await outsider.write(
      "issue_write",
      create({ milestone: 2, type: "Bug", issue_fields: [{ field_name: "Estimate", value: 1 }] }),
    );
    expect(warnings).toEqual(["`milestone`", "`type`", "`issue_fields`"].map((name) => expect.stringContaining(name)));
  });

  test("points out a label that would be new, and arguments that only an update takes", async () => {
    const { warnings } = await hub.call(
      "issue_write",
      create({ labels: ["BUG", "bgu"], issue_number: 1, confirm: false }),
    );
    expect(warnings).toEqual([expect.stringContaining("`issue_number`"), expect.stringContaining('["bgu"]')]);
  });
});

describe("issue_write update", () => {
  test("changes attributes and state together, and previews only what changes", async () => {
    const args = update(1, {
      title: "Wrong total",
      labels: ["BUG"],
      milestone: 1,
      state: "closed",
      state_reason: "not_planned",
    });
    expect((await hub.call("issue_write", { ...args, confirm: false })).preview.change).toEqual({
      before: { title: "Cart total ignores the quantity", milestone: "v1.2", state: "open", state_reason: null },
      after: { title: "Wrong total", milestone: "v1.1", state: "closed", state_reason: "not_planned" },
    });
    await hub.write("issue_write", args);
    expect(await stored(1)).toMatchObject({
      title: "Wrong total",
      milestone: { number: 1 },
      state_reason: "not_planned",
    });
    expect(sent()).toEqual([`PATCH ${ISSUE}`]);
  });

  test("clears nothing for a filler, and what clear or an empty list names", async () => {
    const before = await stored(1);
    await hub.write(
      "issue_write",
      update(1, { title: "New", body: "", type: null, milestone: 0, edits: [], add_labels: [], clear: [] }),
    );
    expect(await stored(1)).toMatchObject({ body: before.body, type: before.type, milestone: { number: 2 } });
    await hub.write("issue_write", update(1, { clear: ["body", "type", "milestone"], labels: [], assignees: [] }));
    expect(await stored(1)).toMatchObject({ body: null, type: null, milestone: null, labels: [], assignees: [] });
  });

  test("sends nothing when the issue is already so", async () => {
    const args = update(1, {
      type: "bug",
      milestone: 2,
      add_labels: ["Bug"],
      remove_assignees: ["outsider"],
      state: "open",
      issue_fields: [
        { field_name: "Estimate", value: 1 },
        { field_name: "Customer", delete: true },
      ],
    });
    expect(await hub.call("issue_write", args)).toMatchObject({ written: false, reason: "unchanged" });
  });

  test("closes as a duplicate", async () => {
    await hub.write("issue_write", update(12, { state: "closed", state_reason: "duplicate", duplicate_of: 7 }));
    const query = '{repository(owner:"acme",name:"app"){issue(number:12){duplicateOf{number}}}}';
    expect((await hub.github("POST /graphql", { query })).data.repository.issue.duplicateOf).toEqual({ number: 7 });
  });

  test("sets and deletes field values, and keeps the others", async () => {
    const issue_fields = [
      { field_name: "Priority", delete: true },
      { field_name: "Target date", value: "2026-05-01" },
    ];
    const { field_values } = await hub.write("issue_write", update(1, { issue_fields }));
    expect(field_values).toEqual([
      { field: "Estimate", value: "1" },
      { field: "Target date", value: "2026-05-01" },
    ]);
    expect((await stored(1)).issue_field_values.map(({ value }) => value)).toEqual([1, "2026-05-01"]);
  });

  test("deletes a field value that GitHub's reply about the issue left out", async () => {
    hub.sandbox.inject({ route: ISSUE, times: 1, body: { ...(await stored(1)), issue_field_values: undefined } });
    await hub.write("issue_write", update(1, { issue_fields: [{ field_name: "Priority", delete: true }] }));
    expect((await stored(1)).issue_field_values).toMatchObject([{ value: 1 }]);
  });

  test("says what an author without push access could not change", async () => {
    expect(await outsider.write("issue_write", update(12, { title: "Case", labels: ["bug"] }))).toMatchObject({
      title: "Case",
      warnings: [expect.stringContaining("`labels`")],
    });
  });

  test("reports a later step that failed beside what landed", async () => {
    hub.sandbox.inject({ method: "POST", route: `${ISSUE}/labels`, status: 403 });
    expect(await hub.write("issue_write", update(1, { title: "New", add_labels: ["question"] }))).toMatchObject({
      written: true,
      title: "New",
      labels: ["bug"],
      failed: [{ step: "add labels", code: "forbidden" }],
    });
  });

  test.for([
    [1, {}, "at least one of"],
    [1, { body: "a", edits: [{ old_text: "a", new_text: "b" }] }, "only one of"],
    [1, { clear: ["body"], edits: [{ old_text: "README", new_text: "" }] }, "both edited"],
    [1, { edits: [{ old_text: "250", new_text: "1" }] }, "more than once"],
    [1, { add_labels: ["bug"], remove_labels: ["Bug"] }, "in both"],
    [1, { state: "open", duplicate_of: 2 }, "`duplicate_of`"],
    [1, { state: "closed", duplicate_of: 1 }, "of itself"],
    [1, { milestone: 9 }, "milestones/9"],
    [1, { issue_fields: [{ field_name: "Size", value: 1 }] }, "Priority, Estimate"],
    [1, { issue_fields: [{ field_name: "Estimate", value: "soon" }] }, "holds numbers"],
    [1, { issue_fields: [{ field_name: "Estimate", value: 1, delete: true }] }, "exactly one value"],
    [16, { title: "New", state: "closed" }, "is a pull request"],
  ])("refuses #%i %j before writing", async ([number, args, message]) => {
    expect((await hub.fail("issue_write", update(number, { ...args, confirm: true }))).message).toContain(message);
    expect(sent()).toEqual([]);
  });
});

describe("adding and removing", () => {
  test("keeps what someone else set after the preview, where replacing the set is stale", async () => {
    const adjust = update(1, {
      add_labels: ["question"],
      remove_labels: ["BUG", "wontfix"],
      add_assignees: ["contributor"],
      remove_assignees: ["maintainer"],
    });
    const replace = update(1, { labels: ["question"] });
    for (const args of [adjust, replace]) await hub.call("issue_write", { ...args, confirm: false });
    await hub.github("POST /repos/acme/app/issues/1/labels", { labels: ["documentation"] });

    expect(await hub.fail("issue_write", { ...replace, confirm: true })).toMatchObject({ code: "stale" });
    expect(await hub.write("issue_write", adjust)).toMatchObject({
      labels: ["documentation", "question"],
      assignees: ["contributor"],
    });
    expect(await labelsOf(1)).toEqual(["documentation", "question"]);
    expect(sent()).not.toContain(`PATCH ${ISSUE}`);
  });

  test("removes no label that the preview did not show", async () => {
    const args = update(1, { remove_labels: ["bug", "question"] });
    await hub.call("issue_write", { ...args, confirm: false });
    await hub.github("POST /repos/acme/app/issues/1/labels", { labels: ["question"] });
    expect(await hub.fail("issue_write", { ...args, confirm: true })).toMatchObject({ code: "stale" });
  });

  test("names an assignee whom GitHub passed over", async () => {
    const { warnings } = await hub.write("issue_write", update(2, { add_assignees: ["outsider"] }));
    expect(warnings).toEqual([expect.stringContaining("`assignees`")]);
  });
});

describe("bodies", () => {
  const HIDDEN = "Steps:\r\n- [ ] one\u200B\r\n- [ ] two\u{E0041}\r\n<!-- kept -->";

  test("edits keep every byte outside the match, and the preview shows none that is hidden", async () => {
    await hub.github("PATCH /repos/acme/app/issues/2", { body: HIDDEN });
    const args = update(2, { edits: [{ old_text: "[ ] two", new_text: "[x] two" }] });
    const { diff } = (await hub.call("issue_write", { ...args, confirm: false })).preview.change;
    expect(diff).toContain("-- [ ] two\r\n+- [x] two\r\n");
    expect(diff).not.toMatch(/[\u200B\u{E0041}]/u);
    await hub.write("issue_write", args);
    expect((await stored(2)).body).toBe(HIDDEN.replace("[ ] two", "[x] two"));
  });

  test("a whole replacement is flagged when it shrinks the body or drops what reads do not show", async () => {
    await hub.github("PATCH /repos/acme/app/issues/2", { body: HIDDEN + "語".repeat(20_000) });
    const { warnings } = await hub.call("issue_write", update(2, { body: "Done.", confirm: false }));
    expect(warnings).toEqual(
      expect.arrayContaining(["shrinks", "never read", "invisible"].map((part) => expect.stringContaining(part))),
    );
  });

  test("a comment is edited in place, unless it has changed since the preview", async () => {
    const [{ id }] = await stored(1, "/comments");
    const args = { ...APP, comment_id: id, edits: [{ old_text: "Confirmed.", new_text: "Seen." }] };
    expect((await hub.call("update_issue_comment", { ...args, confirm: false })).preview.target.user).toBe(
      "contributor",
    );
    await hub.github(`PATCH /repos/acme/app/issues/comments/${id}`, { body: "Confirmed. Twice." });
    expect(await hub.fail("update_issue_comment", { ...args, confirm: true })).toMatchObject({ code: "stale" });
    await hub.call("update_issue_comment", { ...args, confirm: false });
    await hub.write("update_issue_comment", args);
    expect((await stored(1, "/comments"))[0].body).toBe("Seen. Twice.");
  });
});

describe("comments", () => {
  test("a reaction goes only to a comment of the named issue", async () => {
    const [{ id: comment_id }] = await stored(1, "/comments");
    const args = { comment_id, reaction: "rocket", confirm: true };
    expect((await hub.fail("add_issue_comment", issue(7, args))).message).toContain("is on #1");
    expect(await hub.call("add_issue_comment", issue(1, args))).toMatchObject({ reaction: { content: "rocket" } });
    expect((await stored(1, "/comments"))[0].reactions.rocket).toBe(1);
  });

  test("a comment that landed is not reported as a failure because its reaction did not", async () => {
    hub.sandbox.inject({ route: `${ISSUE}/reactions`, status: 403 });
    const result = await hub.write("add_issue_comment", issue(6, { body: "Thanks.", reaction: "heart" }));
    expect(result).toMatchObject({ written: true, failed: [{ step: "add the reaction" }] });
    expect(await stored(6, "/comments")).toMatchObject([{ id: result.id, body: "Thanks." }]);
  });

  test("deleting shows the text, and finds no comment through another repository", async () => {
    const [{ id: comment_id, body }] = await stored(7, "/comments");
    const other = await hub.connect();
    expect(await other.fail("delete_comment", { ...APP, repo: "internal", comment_id, confirm: true })).toMatchObject({
      code: "not_found",
    });
    expect((await hub.fail("delete_comment", { ...APP, comment_id })).preview).toMatchObject({
      effect: "destructive",
      change: { before: { body } },
    });
    await hub.write("delete_comment", { ...APP, comment_id });
    expect(await stored(7, "/comments")).toEqual([]);
  });
});

test("a comment on a line of a diff is deleted as its own kind", async () => {
  const comments = () => hub.github("GET /repos/acme/app/pulls/17/comments");
  const before = await comments();
  const args = { ...APP, comment_id: before.at(-1).id, confirm: true };
  expect(await hub.fail("delete_comment", args)).toMatchObject({ code: "not_found" });
  await hub.write("delete_comment", { ...args, kind: "review" });
  expect(await comments()).toEqual(before.slice(0, -1));
});

test.for([
  ["conversation", "issues/7", "`issue_read` (method `get_comments`)"],
  ["review", "pulls/17", "`pull_request_read` (method `get_review_comments`)"],
])("a lost reply to deleting a %s comment names the read that shows it", async ([kind, place, read]) => {
  const [{ id: comment_id }] = await hub.github(`GET /repos/acme/app/${place}/comments`);
  hub.sandbox.inject({ method: "DELETE", status: 502, applied: true });
  expect((await hub.confirmed("delete_comment", { ...APP, comment_id, kind })).value.error.hint).toContain(read);
});

describe("sub_issue_write", () => {
  const childrenOf = async (number) => (await stored(number, "/sub_issues")).map((child) => child.number);

  test("shows the sub-issue, and takes one from its parent only when told to", async () => {
    const args = issue(9, { method: "ADD", sub_issue_id: (await stored(5)).id });
    expect(await hub.fail("sub_issue_write", args)).toMatchObject({ code: "conflict" });
    const moving = { ...args, replace_parent: true };
    expect((await hub.fail("sub_issue_write", moving)).preview.related).toMatchObject([
      { number: 5, repository: "acme/app" },
    ]);
    await hub.write("sub_issue_write", moving);
    expect([await childrenOf(2), await childrenOf(9)]).toEqual([[3, 4], [5]]);
    expect(await hub.write("sub_issue_write", moving)).toMatchObject({ reason: "unchanged" });
  });

  test("reorders", async () => {
    const args = issue(2, {
      method: "reprioritize",
      sub_issue_id: (await stored(3)).id,
      after_id: (await stored(5)).id,
    });
    await hub.write("sub_issue_write", args);
    expect(await childrenOf(2)).toEqual([4, 5, 3]);
    expect(await hub.write("sub_issue_write", args)).toMatchObject({ reason: "unchanged" });
  });

  test("explains a number that is given for an id", async () => {
    expect((await hub.fail("sub_issue_write", issue(2, { method: "remove", sub_issue_id: 5 }))).hint).toContain(
      "not a number",
    );
    expect((await hub.fail("sub_issue_write", issue(2, { method: "add", sub_issue_id: 9 }))).warnings).toEqual([
      expect.stringContaining("not a number"),
    ]);
  });
});

test("an organization's issue types and fields are listed without a repository", async () => {
  for (const tool of ["list_issue_types", "list_issue_fields"]) {
    expect(await hub.call(tool, { owner: "acme" })).toEqual(await hub.call(tool, APP));
  }
});

test("a milestone is renamed, rescheduled and emptied of its description", async () => {
  const args = { ...APP, method: "update", milestone_number: 2 };
  expect(await hub.call("milestone_write", { ...args, due_on: "2026-03-31" })).toMatchObject({ reason: "unchanged" });
  await hub.write("milestone_write", { ...args, title: "v2", due_on: "2026-04-30", clear: ["description"] });
  expect((await stored(1)).milestone).toMatchObject({
    title: "v2",
    due_on: "2026-04-30T12:00:00Z",
    description: "",
    state: "open",
  });
});
