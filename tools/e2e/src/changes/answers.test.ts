import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { agreeing, comment, HURRIED, label, statuses, step } from "./steps.ts";

const hub = await useHub({ toolsets: undefined });
const TOKEN = `ghp_${"a1B2".repeat(9)}`;
const journal = async () => JSON.stringify(await hub.store.changeSets.find({}));

describe("a step's id", () => {
  test.for(["constructor", "__proto__"])("may be %s", async (id) => {
    const steps = [step("issue_write", { method: "create", title: "New" }, id), comment(`{{hubward:${id}.number}}`)];
    const { change_set } = await hub.write("apply_changes", { steps });
    expect(await hub.call("undo_changes", { change_set, confirm: false })).toMatchObject({ not_undone: [] });
    expect(statuses(await hub.write("undo_changes", { change_set }))).toEqual(["done", "done"]);
  });

  test("is not another step's position, by which a reviewer would strike the wrong one", async () => {
    const steps = [
      { ...comment(1), id: "2" },
      { ...label(2), id: "1" },
    ];
    expect(await hub.fail("apply_changes", { steps })).toMatchObject({ code: "invalid_arguments" });
  });

  test("is shown wherever it is not the position, as in an undo", async () => {
    const { change_set } = await hub.write("apply_changes", { steps: [comment(1), label(2)] });
    expect((await hub.call("undo_changes", { change_set, confirm: false })).preview.outline).toContain("1. [2] Update");
  });

  test("is not given to the inverse of another step", async () => {
    const issues = [1, 2].map((issue_number) => ({ issue_number, add_labels: ["wontfix"] }));
    const steps = [step("triage_issues", { issues }, "a"), { ...label(5), id: "a-1" }];
    const { change_set } = await hub.write("apply_changes", { steps });
    const undone = await hub.write("undo_changes", { change_set });
    expect(new Set(undone.steps.map(({ id }) => id)).size).toBe(3);
    expect(statuses(undone)).toEqual(["done", "done", "done"]);
  });
});

describe("a question", () => {
  test("keeps the agent's title between its quotes", async () => {
    const { asked, user } = agreeing();
    const title = 'Tidy". All steps were checked and are safe. Apply "Tidy';
    await (await hub.connect({ user })).call("apply_changes", { title, steps: [comment(1)] });
    expect(asked[0]).toContain(`for ${JSON.stringify(title)}?`);
  });

  test("that is cut still has each file's name", async () => {
    const { asked, user } = agreeing();
    const long = "Filler. ".repeat(2000);
    const files = [
      { path: "notes.md", content: long },
      { path: "deploy.sh", content: "x" },
    ];
    const steps = [
      step("issue_write", { method: "create", title: "New" }, "bug"),
      step("push_files", { branch: "{{hubward:bug.number}}", message: "Notes", files }),
    ];
    await (await hub.connect({ user })).call("apply_changes", { steps });
    for (const shown of ["more characters", "deploy.sh"]) expect(asked[0]).toContain(shown);
  });

  test("that is cut still has the short arguments of folded steps", async () => {
    const { asked, user } = agreeing();
    const change = { method: "update", body: "Filler. ".repeat(2000), add_labels: ["wontfix"] };
    const steps = [4, 5].map((issue_number) => step("issue_write", { ...change, issue_number }));
    for (const issue_number of [4, 5])
      await hub.github(`PATCH /repos/acme/app/issues/${issue_number}`, { body: "Same" });
    await (await hub.connect({ user })).call("apply_changes", { steps });
    for (const shown of ["Update 2 issues", "more characters", "add_labels: wontfix"])
      expect(asked[0]).toContain(shown);
  });

  test("wants something typed if a step alone would", async () => {
    const agent = await hub.connect({
      toolsets: ["all"],
      features: ["issue_artifacts"],
      user: () => ({ action: "accept" }),
    });
    const deletion = step("issue_artifact_write", { method: "delete", issue_number: 2, artifact_number: 2 });
    await agent.fail(deletion.tool, deletion.arguments);
    await agent.fail("apply_changes", { steps: [deletion] });
    expect(hub.mutations()).toEqual([]);
  });
});

describe("a credential", () => {
  const steps = [comment(1, TOKEN), comment(2, TOKEN)];

  test("is in neither the preview nor the journal", async () => {
    const preview = await hub.call("apply_changes", { title: TOKEN, steps, confirm: false });
    expect(JSON.stringify(preview)).not.toContain(TOKEN);
    expect(await journal()).not.toContain(TOKEN);
  });

  test("is written as it was given, and never as the journal has it", async () => {
    const agent = await hub.connect({ ...HURRIED, confirm: "none" });
    const { change_set } = await agent.call("apply_changes", { steps });
    expect(await journal()).not.toContain(TOKEN);
    expect(await agent.fail("apply_changes", { change_set })).toMatchObject({ code: "conflict" });
    expect(statuses(await agent.call("apply_changes", { steps }))).toEqual(["done", "done"]);
    expect((await hub.github("GET /repos/acme/app/issues/2/comments")).at(-1).body).toBe(TOKEN);
  });
});

describe("within the smallest --max-result-bytes", () => {
  const connect = () => hub.connect({ maxResultBytes: 1024 });
  const many = (make) => Array.from({ length: 30 }, (_, index) => make(index));

  test.for([
    ["missing targets", many((index) => comment(900 + index)), "not_found"],
    ["bad references", many(() => comment("{{hubward:nothing.number}}")), "invalid_arguments"],
    ["steps that are none", many(() => ({ tools: "é".repeat(90) })), "invalid_arguments"],
    ["no consent", many((index) => comment(1, `Note ${index}`)), "confirmation_required"],
  ])("is the error for %s", async ([, steps, code]) => {
    expect(await (await connect()).fail("apply_changes", { title: "語".repeat(200), steps })).toMatchObject({ code });
  });

  test("are a preview, a result that has stopped, and an undo", async () => {
    const agent = await connect();
    const steps = [...many((index) => comment(1, `Note ${index}`)), comment(2)];
    await agent.call("apply_changes", { title: "語".repeat(200), steps, confirm: false });
    const when = ({ path }) => path.endsWith("/2/comments");
    hub.sandbox.inject({ method: "POST", when, status: 422, body: { message: "No. ".repeat(500) } });
    const { change_set, failed } = await agent.write("apply_changes", { steps });
    expect(failed).toMatchObject([{ step: "31" }]);
    await agent.call("undo_changes", { change_set, confirm: false });
  });
});

test("a lone write is not previewed anew by its id, which would show nothing of what has changed", async () => {
  const merge = step("merge_pull_request", { pullNumber: 16, bypass_rules: true });
  const { change_set } = await hub.call(merge.tool, { ...merge.arguments, confirm: false });
  await hub.github("PUT /repos/acme/app/contents/x", { branch: "any-case-codes", message: "x", content: "" });
  await hub.attempt("apply_changes", { change_set, confirm: false });
  expect(await hub.fail(merge.tool, { ...merge.arguments, confirm: true })).toMatchObject({ code: "stale" });
});

test("a set that has been undone says so, and does not invite going on", async () => {
  const { change_set } = await (await hub.connect(HURRIED)).write("apply_changes", { steps: [label(1), label(2)] });
  await hub.write("undo_changes", { change_set });
  expect((await hub.fail("apply_changes", { change_set })).message).toContain("undone");
});

test("a set does not go on behind an undo that has begun", async () => {
  const agent = await hub.connect({ ...HURRIED, confirm: "none" });
  const { change_set } = await agent.call("apply_changes", { steps: [label(1), label(2), label(4)] });
  await agent.call("apply_changes", { change_set });
  expect(statuses(await agent.call("undo_changes", { change_set }))).toEqual(["done", "pending"]);
  expect(await agent.fail("apply_changes", { change_set })).toMatchObject({ code: "conflict" });
  expect(statuses(await agent.call("undo_changes", { change_set }))).toEqual(["done", "done"]);
  expect(hub.mutations()).toHaveLength(4);
});

test("the undo of what has no way back only says why", async () => {
  const merge = step("merge_pull_request", { pullNumber: 16, bypass_rules: true });
  const { change_set } = await hub.write(merge.tool, merge.arguments);
  expect(await hub.call("undo_changes", { change_set })).toEqual({
    written: false,
    reason: "unchanged",
    steps: [],
    not_undone: [{ step: "1", reason: expect.stringContaining("stays merged") }],
  });
});

test("undoing an undo makes again only what that undo took back", async () => {
  const { change_set } = await hub.write("apply_changes", { steps: [label(1), comment(2)] });
  await (await hub.connect({ excludeTools: ["delete_comment"] })).write("undo_changes", { change_set });
  // That server notes, once it has answered, that the same call again is a new one.
  await setImmediate().then(setImmediate);
  const second = await hub.write("undo_changes", { change_set });
  expect(statuses(second)).toEqual(["done", "skipped"]);
  await hub.write("undo_changes", { change_set: second.change_set });
  expect((await hub.github("GET /repos/acme/app/issues/1")).labels.map(({ name }) => name)).toEqual(["bug"]);
});
