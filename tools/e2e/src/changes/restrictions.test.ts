import { describe, expect, test } from "vitest";
import { BUNDLE } from "../cli/command.ts";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { agreeing, ALLOW_ALL, comment, FIX_A_TYPO, HURRIED, label, statuses, step } from "./steps.ts";

const hub = await useHub({ toolsets: undefined });
const behind = (rules, options, policy) =>
  guard(hub.service({ confirm: "none" }), { ...policy, rules: [...rules, ALLOW_ALL] }, options);
const PRIVATE = step("add_issue_comment", { repo: "internal", issue_number: 1, body: "Noted" });
const ONLY_APP = {
  tools: ["add_issue_comment", "delete_comment"],
  policy_input_mode: "allow",
  repositories: ["acme/app"],
};

describe.for([
  ["toolsets", { toolsets: ["changes", "pull_requests"] }, "not_found"],
  ["--exclude-tools", { excludeTools: ["add_issue_comment", "delete_comment"] }, "not_found"],
  ["--repos", { repos: ["acme/internal"] }, "repo_not_allowed"],
])("under %s", ([, settings, code]) => {
  test("a step that could not be called alone refuses its set", async () => {
    const agent = await hub.connect(settings);
    expect(await agent.fail("apply_changes", { steps: [comment(1)], confirm: true })).toMatchObject({
      code,
      step: "1",
    });
    expect(hub.mutations()).toEqual([]);
  });

  test("a set that has begun without them goes no further", async () => {
    const { change_set } = await (await hub.connect(HURRIED)).write("apply_changes", { steps: [label(1), comment(1)] });
    const { failed } = await (await hub.connect(settings)).call("apply_changes", { change_set });
    expect([failed, hub.mutations().length]).toMatchObject([[{ code }], 1]);
  });
});

test("under --repos, an undo leaves what is outside them", async () => {
  const agent = await hub.connect({ confirm: "none" });
  const { change_set } = await agent.call("apply_changes", { steps: [comment(1), PRIVATE] });
  const narrow = await hub.connect({ confirm: "none", repos: ["acme/app"] });
  expect(await narrow.call("undo_changes", { change_set })).toMatchObject({ not_undone: [{ step: "2" }] });
  expect(hub.mutations().filter(({ path }) => path.includes("/internal/"))).toHaveLength(1);
});

test("under --read-only there is no way to apply, go on or undo", async () => {
  const { change_set } = await (await hub.connect(HURRIED)).write("apply_changes", { steps: [label(1), comment(1)] });
  const direct = await hub.connect({ readOnly: true });
  const proxied = await guard(hub.service({ readOnly: true }), { rules: [ALLOW_ALL] });
  for (const [name, args] of [
    ["apply_changes", { steps: [comment(1)] }],
    ["apply_changes", { change_set }],
    ["undo_changes", { change_set }],
  ]) {
    await expect(direct.attempt(name, { ...args, confirm: true })).rejects.toThrow(name);
    expect(await proxied.fail(name, { ...args, confirm: true })).toMatchObject({ code: "tool_hidden" });
  }
  expect(hub.mutations()).toHaveLength(1);
});

test("under lockdown, no preview of a set or of its undo shows what an outsider wrote", async () => {
  const { title, body } = await hub.github("GET /repos/acme/app/issues/1");
  const agent = await hub.connect({ lockdown: true });
  const steps = [label(1), label(6), step("issue_write", { method: "update", issue_number: 1, title: "T", body: "B" })];
  const reversed = await agent.call("apply_changes", { steps: steps.toReversed(), confirm: false });
  const applied = await agent.write("apply_changes", { steps });
  const undo = await agent.call("undo_changes", { change_set: applied.change_set, confirm: false });
  const shown = JSON.stringify([reversed, applied, undo]);
  for (const text of [title, body.slice(0, 20), "Typo in the guide"]) expect(shown).not.toContain(text);
});

test("under lockdown, an undo does not quote an outsider's text from its own arguments", async () => {
  const { title } = await hub.github("GET /repos/acme/app/issues/1");
  const agent = await hub.connect({ lockdown: true });
  const retitle = (text) => step("issue_write", { method: "update", issue_number: 1, title: text });
  const { change_set } = await agent.write("apply_changes", { steps: [retitle("One"), retitle("Two")] });
  expect(JSON.stringify(await agent.call("undo_changes", { change_set, confirm: false }))).not.toContain(title);
  await agent.write("undo_changes", { change_set });
  expect(await hub.github("GET /repos/acme/app/issues/1")).toMatchObject({ title });
});

describe("under a policy", () => {
  test("an argument rule meets the value that a reference resolves to", async () => {
    const argument_rules = [{ field: "branch", forbidden_globs: ["main"] }];
    const agent = await behind([{ tools: ["push_files"], policy_input_mode: "allow", argument_rules }]);
    const push = step("push_files", {
      branch: "{{hubward:pr.base.ref}}",
      message: "x",
      files: [{ path: "x", content: "x" }],
    });
    const { failed } = await agent.call("apply_changes", { steps: [...FIX_A_TYPO.slice(0, 3), push] });
    expect(failed).toMatchObject([{ step: "4", code: "argument_rejected" }]);
  });

  test("the flow rule meets a step after a private read, also in a set that has begun", async () => {
    const agent = await behind([], HURRIED, { flow: { policy_input_mode: "block" } });
    const { change_set } = await agent.call("apply_changes", { steps: [comment(1), comment(2)] });
    await agent.call("issue_read", { method: "get", owner: "acme", repo: "internal", issue_number: 1 });
    expect((await agent.call("apply_changes", { change_set })).failed).toMatchObject([{ code: "flow_blocked" }]);
    expect(await agent.fail("apply_changes", { steps: [comment(4)] })).toMatchObject({ code: "flow_blocked" });
    expect(hub.mutations()).toHaveLength(1);
  });

  test.for([
    ["a budget", [{ ...ONLY_APP, budget: { calls: 1, per_minutes: 60 } }], {}, comment(2), "rate_limited"],
    ["the flow rule", [], { flow: { policy_input_mode: "block" } }, PRIVATE, "flow_blocked"],
    ["a repository", [ONLY_APP], {}, PRIVATE, "argument_rejected"],
  ])("the log has the step for which %s refuses a set", async ([, rules, policy, last, code]) => {
    const agent = await behind(rules, {}, policy);
    expect(await agent.fail("apply_changes", { steps: [comment(1), last] })).toMatchObject({ code });
    expect(await agent.decisions()).toMatchObject([{ tool: "add_issue_comment", verdict: "refuse", code }]);
  });

  test("a rule that names a composed tool for review is kept", async () => {
    const agent = await behind([{ tools: ["undo_changes"], policy_input_mode: "review_required" }]);
    const { change_set } = await agent.call("apply_changes", { steps: [label(1)] });
    const preview = await agent.call("undo_changes", { change_set, confirm: false });
    const { code, approval_id } = await agent.fail("apply_changes", { change_set: preview.change_set });
    expect([code, hub.mutations().length]).toEqual(["review_required", 1]);
    await agent.approvals.decide(approval_id, "approved", "reviewer");
    expect(statuses(await agent.call("undo_changes", { change_set }))).toEqual(["done"]);
  });

  test("in observe mode, a set is the server's to gate", async () => {
    const { asked, user } = agreeing();
    const agent = await guard(hub.service(), { rules: [ONLY_APP] }, { mode: "observe", user });
    expect(statuses(await agent.call("apply_changes", { steps: [label(1), label(2)] }))).toEqual(["done", "done"]);
    expect(asked).toHaveLength(1);
  });

  test("a server in a process of its own has each step judged, and undone", { timeout: 60_000 }, async () => {
    const env = {
      GITHUB_HOST: hub.sandbox.url,
      GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token,
      HUBWARD_STORE: "memory",
    };
    const { asked, user } = agreeing();
    const server = { command: process.execPath, args: [BUNDLE, "stdio"], env };
    const agent = await guard(server, { rules: [ONLY_APP, ALLOW_ALL] }, { user });
    expect(await agent.fail("apply_changes", { steps: [label(1), PRIVATE] })).toMatchObject({
      code: "argument_rejected",
    });
    const { change_set } = await agent.call("apply_changes", { steps: [label(1), comment(1)] });
    expect(statuses(await agent.call("undo_changes", { change_set }))).toEqual(["done", "done"]);
    expect([asked.length, hub.mutations().length]).toEqual([2, 4]);
  });
});

test.for(["server", "proxy"])(
  "at the %s, a private repository that a set makes is no leak until after it",
  async (place) => {
    const { asked, user } = agreeing();
    const all = { toolsets: ["all"] };
    const agent = await (place === "server"
      ? hub.connect({ ...all, user })
      : guard(hub.service(all), { rules: [ALLOW_ALL] }, { user }));
    const steps = [
      { tool: "create_repository", arguments: { organization: "acme", name: "vault", private: true } },
      step("issue_write", { method: "create", repo: "vault", title: "Plan" }),
      comment(1),
    ];
    expect(statuses(await agent.call("apply_changes", { steps }))).toEqual(["done", "done", "done"]);
    await agent.call("apply_changes", { steps: [comment(2)] });
    expect(asked.map((question) => question.includes("read private content"))).toEqual([false, true]);
  },
);
