import { describe, expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { agreeing, ALLOW_ALL, comment, FIX_A_TYPO, label, step } from "./steps.ts";

const hub = await useHub({ toolsets: undefined });
const issue = (number) => hub.github(`GET /repos/acme/app/issues/${number}`);
const title = (issue_number, text) => step("issue_write", { method: "update", issue_number, title: text });
const labelsOf = async (number) => (await issue(number)).labels.map(({ name }) => name);

describe.for(["server", "proxy"])("at the %s", (place) => {
  const connect = (options) =>
    place === "server" ? hub.connect(options) : guard(hub.service(), { rules: [ALLOW_ALL] }, options);

  test("a set is taken back with one question, also by tools that are not listed", async () => {
    const { asked, user } = agreeing();
    const agent = await connect({ user });
    const before = await issue(5);
    const { change_set } = await agent.call("apply_changes", {
      steps: [title(5, "One"), comment(5), title(5, "Two"), label(5)],
    });
    expect(await agent.call("undo_changes", { change_set })).toMatchObject({ written: true, not_undone: [] });
    expect(await issue(5)).toMatchObject({ title: before.title, comments: before.comments, labels: before.labels });
    expect(asked).toHaveLength(2);
  });

  test("a lone write is taken back, once", async () => {
    const agent = await connect();
    const { change_set } = await agent.write(label(5).tool, label(5).arguments);
    await agent.write("undo_changes", { change_set });
    expect(await labelsOf(5)).toEqual([]);
    await hub.github("POST /repos/acme/app/issues/5/labels", { labels: ["question"] });
    expect(await agent.write("undo_changes", { change_set })).toMatchObject({
      written: false,
      not_undone: [{ step: "1" }],
    });
    expect(await labelsOf(5)).toEqual(["question"]);
  });

  test("what someone has changed since is named and left", async () => {
    const agent = await connect();
    const { change_set } = await agent.write("apply_changes", {
      steps: [title(4, "One"), title(4, "Two"), title(5, "Mine")],
    });
    await hub.github("PATCH /repos/acme/app/issues/4", { title: "Theirs" });
    const { not_undone } = await agent.write("undo_changes", { change_set });
    expect(not_undone.map((one) => one.step)).toEqual(["2", "1"]);
    expect([(await issue(4)).title, (await issue(5)).title]).toEqual(["Theirs", "Handle currencies without cents"]);
  });
});

test("a wrong triage is put right with one call, and an undo can be undone", async () => {
  const issues = [1, 2, 4].map((issue_number) => ({ issue_number, add_labels: ["wontfix"], close: "not_planned" }));
  const { change_set } = await hub.write("triage_issues", { ...APP, issues });
  const undone = await hub.write("undo_changes", { change_set });
  expect([(await issue(1)).state, await labelsOf(1)]).toEqual(["open", ["bug"]]);
  await hub.write("undo_changes", { change_set: undone.change_set });
  expect(await issue(1)).toMatchObject({ state: "closed", state_reason: "not_planned" });
});

test("the preview of an undo names what stays, and is confirmed like any set", async () => {
  const { change_set } = await hub.write("apply_changes", { steps: FIX_A_TYPO });
  const preview = await hub.call("undo_changes", { change_set, confirm: false });
  expect(preview.not_undone.map((one) => one.step)).toContain("merge");
  const result = await hub.call("apply_changes", { change_set: preview.change_set, confirm: true });
  expect([result.written, result.failed]).toEqual([true, undefined]);
});

test("text that looks like a reference is put back as it was", async () => {
  await hub.github("PATCH /repos/acme/app/issues/5", { title: "{{hubward:1.number}}" });
  const { change_set } = await hub.write("apply_changes", { steps: [title(5, "Mine")] });
  await hub.write("undo_changes", { change_set });
  expect((await issue(5)).title).toBe("{{hubward:1.number}}");
});

test.for([
  ["the server excludes", () => hub.connect({ excludeTools: ["delete_comment"] })],
  [
    "the policy blocks",
    () => guard(hub.service(), { rules: [{ tools: ["delete_*"], policy_input_mode: "block" }, ALLOW_ALL] }),
  ],
])("an inverse that %s is not made", async ([, connect]) => {
  const agent = await connect();
  const { change_set } = await agent.write("apply_changes", { steps: [comment(5), label(5)] });
  expect(await agent.write("undo_changes", { change_set })).toMatchObject({
    written: true,
    not_undone: [{ step: "1" }],
  });
});

test("a client cannot pass off another call as an inverse", async () => {
  const { change_set, id } = await hub.write(comment(5).tool, comment(5).arguments);
  const call = (comment_id) =>
    hub.sdk.callTool({
      name: "delete_comment",
      arguments: { ...APP, comment_id, confirm: false },
      _meta: { "hubward/relay": { undoes: change_set } },
    });
  await expect(call(id - 1)).rejects.toThrow("Unknown tool");
});

test.for([
  [true, "done"],
  [false, "skipped"],
])("after its undo, a set only finds out about a step in doubt (landed: %s)", async ([applied, status]) => {
  hub.sandbox.inject({
    method: "POST",
    when: ({ path }) => path.endsWith("/2/comments"),
    connection: "reset",
    applied,
    times: 1,
  });
  const { change_set } = await hub.write("apply_changes", { steps: [label(5), comment(2), comment(4)] });
  await hub.write("undo_changes", { change_set });
  const sent = hub.mutations().length;
  const { steps } = await hub.call("apply_changes", { change_set });
  expect([steps.map((one) => one.status), hub.mutations().length]).toEqual([["done", status, "skipped"], sent]);
  expect((await hub.write("undo_changes", { change_set })).written).toBe(applied);
});

test("a label that a set renames moves none of its other steps' pins, there or back", async () => {
  const before = await Promise.all([1, 5].map(labelsOf));
  const relabel = (issue_number, labels) => step("issue_write", { method: "update", issue_number, labels });
  const rename = step("label_write", { method: "update", name: "bug", new_name: "defect" });
  const agent = await hub.connect({ toolsets: ["all"] });
  const { change_set, failed } = await agent.write("apply_changes", {
    steps: [relabel(5, ["bug"]), comment(2), rename, comment(4), relabel(1, ["question"])],
  });
  const { not_undone } = await agent.write("undo_changes", { change_set });
  expect([failed, not_undone, await Promise.all([1, 5].map(labelsOf))]).toEqual([undefined, [], before]);
});
