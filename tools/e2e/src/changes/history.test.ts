import { recordsIn } from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { beforeEach, expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { agreeing, comment, label, step } from "./steps.ts";

const hub = await useHub({ toolsets: undefined });
let store;
beforeEach(() => void (store = memoryStore()));
const branch = (name) => step("create_branch", { branch: name });
const history = () => recordsIn(store).changes;
const list = (filter) => history().list({ limit: 10, ...filter });
const alone = (agent, { tool, arguments: args }) => agent.write(tool, args);
const behind = (policy_input_mode, options) =>
  guard(
    hub.service({ store }),
    { rules: [{ effects: ["read", "write", "risky", "destructive"], policy_input_mode }] },
    { store, ...options },
  );

test("each write and set is listed once, newest first, a page at a time", async () => {
  const agent = await hub.connect({ store });
  const first = await alone(agent, comment(1));
  const set = await agent.write("apply_changes", { title: "Tidy", steps: [branch("one"), branch("two")] });
  const preview = await agent.call("apply_changes", { steps: [comment(2), comment(4)], confirm: false });
  expect(await list()).toMatchObject([
    { id: set.change_set, summary: "Tidy", state: "applied", counts: { done: 2 }, can_undo: true },
    { id: first.change_set, summary: expect.stringContaining("#1"), repository: "acme/app", counts: { done: 1 } },
  ]);
  expect(await list({ before: set.change_set })).toMatchObject([{ id: first.change_set }]);
  expect(await list({ limit: 1, withPreviews: true })).toMatchObject([{ id: preview.change_set, state: "proposed" }]);
  expect(await list({ caller: "another" })).toEqual([]);
  expect((await history().get(preview.change_set)).steps).toMatchObject([{ status: "pending" }, { status: "pending" }]);
});

test("a proxy's write is listed as the proxy's, with the consent that its server got", async () => {
  const agent = await behind("allow", agreeing());
  const { change_set } = await agent.call(comment(1).tool, comment(1).arguments);
  expect(await list()).toMatchObject([{ id: change_set, caller: "agent", decision: { source: "elicitation" } }]);
  expect((await history().get(change_set)).steps).toMatchObject([
    { summary: expect.stringContaining("#1"), link: expect.stringContaining("/issues/1") },
  ]);
});

test("a set says who approved it, what was struck, and what has been undone", async () => {
  const agent = await behind("review_required");
  async function approve(tool, args, struck) {
    const { approval_id, change_set } = await agent.fail(tool, args);
    await agent.approvals.decide(approval_id, "approved", "mona", undefined, struck);
    await agent.call("apply_changes", { change_set });
    return change_set;
  }
  const id = await approve("apply_changes", { steps: [branch("one"), branch("two")] }, ["1"]);
  const undo = await approve("undo_changes", { change_set: id });
  expect(await history().get(id)).toMatchObject({
    state: "undone",
    can_undo: false,
    decision: { source: "queue", by: "mona" },
    steps: [
      { status: "skipped", reason: "mona struck it out." },
      { status: "done", undone_by: undo },
    ],
  });
  expect(await list()).toMatchObject([{ id: undo, undoes: id }, { id }]);
});

test("a set that has stopped names the step and the cause", async () => {
  hub.sandbox.inject({ route: "/repos/{owner}/{repo}/issues/{issue_number}/comments", method: "POST", status: 422 });
  const steps = [label(5), comment(2), step("issue_write", { method: "create", title: "Later" })];
  const { change_set } = await (await hub.connect({ store })).write("apply_changes", { steps });
  expect(await history().get(change_set)).toMatchObject({
    state: "partial",
    steps: [{ status: "done" }, { status: "failed", reason: expect.any(String) }, { status: "skipped" }],
  });
});
