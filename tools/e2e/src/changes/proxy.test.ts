import { describe, expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { agreeing, ALLOW_ALL, comment, FIX_A_TYPO, label, statuses, step } from "./steps.ts";

const hub = await useHub({ toolsets: undefined });
const REVIEW_MERGES = { tools: ["merge_pull_request"], policy_input_mode: "review_required" };
const behind = (rules, options, server) => guard(hub.service(server), { rules: [...rules, ALLOW_ALL] }, options);

test("the server's question is asked once for all steps, and each step is logged as if called alone", async () => {
  const { asked, user } = agreeing();
  const agent = await behind([], { user });
  const { change_set, failed } = await agent.call("apply_changes", { steps: FIX_A_TYPO });
  expect([failed, asked.length]).toEqual([undefined, 1]);
  const lines = (await agent.decisions()).filter(({ tool }) => tool !== "apply_changes");
  const tools = FIX_A_TYPO.map(({ tool }) => tool);
  for (const dispatched of [false, true])
    expect(lines.filter((line) => line.dispatched === dispatched)).toMatchObject(
      tools.map((tool) => ({ tool, change_set })),
    );
});

test("the model's word is not enough where the server wants a person", async () => {
  const agent = await behind([], {}, { elicitation: false });
  const steps = [comment(1), comment(2, `ghp_${"a1B2".repeat(9)}`)];
  expect(await agent.fail("apply_changes", { steps, confirm: true })).toMatchObject({ code: "review_required" });
});

describe("a set that needs review", () => {
  test("is one review, and resume_approval goes on with it", async () => {
    const agent = await behind([REVIEW_MERGES]);
    const { approval_id } = await agent.fail("apply_changes", { steps: FIX_A_TYPO, confirm: true });
    expect(await agent.fail("apply_changes", { steps: FIX_A_TYPO })).toMatchObject({
      code: "review_required",
      approval_id,
    });
    expect([(await agent.approvals.list()).map(({ steps }) => steps.length), hub.mutations()]).toEqual([[8], []]);
    await agent.approvals.decide(approval_id, "approved", "reviewer");
    const { structuredContent } = await agent.sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
    expect(statuses(structuredContent)).toEqual([...Array(7).fill("done"), "unchanged"]);
    expect((await agent.decisions()).findLast(({ tool }) => tool === "merge_pull_request")).toMatchObject({
      reviewer: "reviewer",
    });
  });

  test("loses the steps that are struck out and their dependants, and the agent is told", async () => {
    const agent = await behind([REVIEW_MERGES]);
    const { approval_id, change_set } = await agent.fail("apply_changes", { steps: FIX_A_TYPO });
    await agent.approvals.decide(approval_id, "approved", "reviewer", undefined, ["merge"]);
    const result = await agent.call("apply_changes", { change_set });
    expect(statuses(result)).toEqual([...Array(5).fill("done"), "skipped", "skipped", "done"]);
    expect(result.steps[5].reason).toBe("reviewer struck it out.");
    expect(await hub.github(`GET /repos/acme/app/pulls/${result.steps[2].number}`)).toMatchObject({ merged: false });
  });

  test("stays denied, and so does a denied call that is put in a set", async () => {
    const agent = await behind([REVIEW_MERGES]);
    const merge = step("merge_pull_request", { pullNumber: 16 });
    for (const [tool, args] of [
      ["apply_changes", { steps: [merge] }],
      [merge.tool, merge.arguments],
    ]) {
      await agent.approvals.decide((await agent.fail(tool, args)).approval_id, "denied", "reviewer");
      expect(await agent.fail(tool, args)).toMatchObject({ code: "review_denied" });
    }
    expect(await agent.fail("apply_changes", { steps: [comment(1), merge] })).toMatchObject({ code: "review_denied" });
  });

  test("is withdrawn when a target moves", async () => {
    const agent = await behind([REVIEW_MERGES]);
    const { approval_id } = await agent.fail("apply_changes", {
      steps: [comment(1), step("merge_pull_request", { pullNumber: 16 })],
    });
    await agent.approvals.decide(approval_id, "approved", "reviewer");
    await hub.github("PUT /repos/acme/app/contents/x", { branch: "any-case-codes", message: "x", content: "" });
    expect(await agent.fail("resume_approval", { approval_id })).toMatchObject({ code: "stale" });
    expect([(await agent.approvals.get(approval_id)).state, hub.mutations()]).toEqual(["withdrawn", []]);
  });
});

test.for([
  ["hidden", { tools: ["merge_pull_request"], exposure: "hidden" }, "tool_hidden"],
  ["blocked", { effects: ["destructive"], policy_input_mode: "block" }, "tool_blocked"],
  [
    "kept to other repositories",
    { tools: ["merge_*"], policy_input_mode: "allow", repositories: ["other/*"] },
    "argument_rejected",
  ],
  [
    "over a budget",
    { tools: ["add_issue_comment"], policy_input_mode: "allow", budget: { calls: 1, per_minutes: 60 } },
    "rate_limited",
  ],
])("one step that is %s refuses the set", async ([, rule, code]) => {
  const agent = await behind([rule], {}, { confirm: "none" });
  expect(await agent.fail("apply_changes", { steps: FIX_A_TYPO })).toMatchObject({ code });
  expect(hub.mutations()).toEqual([]);
});

test("steps use up a budget", async () => {
  const rule = { tools: ["add_issue_comment"], policy_input_mode: "allow", budget: { calls: 2, per_minutes: 60 } };
  const agent = await behind([rule], {}, { confirm: "none" });
  await agent.call("apply_changes", { steps: [comment(1), comment(2)] });
  expect(await agent.fail(comment(4).tool, comment(4).arguments)).toMatchObject({ code: "rate_limited" });
});

describe("read_first", () => {
  const rule = { tools: ["issue_write", "merge_pull_request"], policy_input_mode: "allow", read_first: true };

  test("wants no read of what the set makes", async () => {
    const agent = await behind([rule], {}, { confirm: "none" });
    expect((await agent.call("apply_changes", { steps: FIX_A_TYPO })).failed).toBeUndefined();
  });

  test("wants one of anything else, and allows for the set's own changes to that", async () => {
    const agent = await behind([rule], {}, { confirm: "none" });
    const steps = [
      comment(5),
      ...["One", "Two"].map((title) => step("issue_write", { method: "update", issue_number: 5, title })),
    ];
    expect(await agent.fail("apply_changes", { steps })).toMatchObject({ code: "binding_missing" });
    await agent.call("issue_read", { ...APP, method: "get", issue_number: 5 });
    expect(statuses(await agent.call("apply_changes", { steps }))).toEqual(["done", "done", "done"]);
  });
});

test("the tools are listed only beside a write, and a rule that names them hides them", async () => {
  const names = async (rules) =>
    (await guard(hub.service(), { rules })).tools.map(({ name }) => name).filter((name) => name.endsWith("_changes"));
  expect(await names([{ tools: ["issue_write"], policy_input_mode: "allow" }])).toEqual([
    "apply_changes",
    "undo_changes",
  ]);
  expect(await names([{ effects: ["read"], policy_input_mode: "allow" }])).toEqual([]);
  expect(await names([{ tools: ["undo_changes"], exposure: "hidden" }, ALLOW_ALL])).toEqual(["apply_changes"]);
});

test("a set is never passed on to the server, whose steps the policy would not see", async () => {
  const agent = await behind([], { compose: undefined }, { confirm: "none" });
  expect(await agent.fail("apply_changes", { steps: [label(1)] })).toMatchObject({ code: "tool_hidden" });
});
