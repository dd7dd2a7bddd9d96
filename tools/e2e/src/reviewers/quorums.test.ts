import { writeFileSync } from "node:fs";
import { recordsIn } from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { describe, expect, test, vi } from "vitest";
import { ALLOW_ALL, comment, label, statuses } from "../changes/steps.ts";
import { retitle, titles } from "../embedding/tools.ts";
import { gateway } from "../gateway/gateway.ts";
import { agree } from "../harness/clients.ts";
import { guard, policyText } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { pushTo } from "../harness/pulls.ts";
import { notes } from "../proxy/notes.ts";

const hub = await useHub({ toolsets: undefined });
const COMMENT = { ...APP, issue_number: 1, body: "Hello" };
const [ada, bob] = ["ada", "user:bob@example.com"].map((name) => ({ name, groups: ["security"] }));
const [dev, eve] = ["dev", "eve"].map((name) => ({ name, groups: ["developers"] }));
const SECURITY = { reviewers: { groups: "security" } };
const DEVELOPERS = { reviewers: { groups: "developers" } };

const reviewed = (terms, tools = "add_issue_comment") => ({ tools, policy_input_mode: "review_required", ...terms });
const policy = (terms, settings) => ({ ...settings, rules: [reviewed(terms), ALLOW_ALL] });

async function queue(given, options, [tool, args] = ["add_issue_comment", COMMENT]) {
  const agent = await guard(hub.service(), given, options);
  const error = await agent.fail(tool, args);
  expect(error.code).toBe("review_required");
  const { approval_id: id } = error;
  return {
    agent,
    id,
    error,
    approve: (who, struck) => agent.approvals.decide(id, "approved", who, undefined, struck),
    deny: (who) => agent.approvals.decide(id, "denied", who),
  };
}

async function edit({ agent, id }, edited, awaiting) {
  writeFileSync(agent.file, policyText(edited));
  await vi.waitFor(async () => expect((await agent.approvals.get(id)).approvals.awaiting).toBe(awaiting), 10_000);
}

test("a reviewer outside the rule's group can neither approve nor deny, and an operator can only deny", async () => {
  const { approve, deny, error } = await queue(policy(SECURITY));
  expect(error.message).toContain("It needs 1 approval from the group security.");
  for (const outsider of [dev, { name: "security" }, { ...dev, groups: ["Security"] }, { ...dev, isOperator: true }])
    await expect(approve(outsider)).rejects.toThrow("cannot approve this. It needs 1 approval from the group security");
  await expect(deny(dev)).rejects.toThrow("cannot deny");
  expect((await deny({ ...dev, isOperator: true })).state).toBe("denied");
});

test.for([
  ["Bob@Example.com", "user:bob@example.com", true],
  ["user:bob@example.com", "bob@example.com", false],
  ["Ada", "ada", true],
  ["root", "operator:root", false],
  ["operator:root", "operator:root", false],
])("the name %s lets %s approve: %s", async ([names, name, may]) => {
  const { approve } = await queue(policy({}, { reviewers: { names } }));
  expect(await approve(name).then(Boolean, () => false)).toBe(may);
});

test.for([
  ["ada", "ada"],
  ["Ada", "ada"],
  ["user:bob@example.com", "user:bob@example.com"],
  ["user:bob@example.com", "bob@example.com"],
  ["bob@example.com", "user:bob@example.com"],
])("a call by %s cannot be approved by %s, even from the rule's group", async ([caller, name]) => {
  const { approve } = await queue(policy(SECURITY), { caller });
  await expect(approve({ ...ada, name })).rejects.toThrow("someone else must approve it");
});

describe("two approvals", () => {
  test("are by two people, and the agent and the log say who still must", async () => {
    const { agent, approve } = await queue(policy({ ...SECURITY, approvals: 2 }));
    expect(await approve(bob)).toMatchObject({
      state: "pending",
      approvals: { needed: 2, given: [{ by: bob.name }], reviewers: { groups: ["security"] } },
    });
    for (const name of [bob.name, "bob@example.com"])
      await expect(approve({ ...bob, name })).rejects.toThrow("has approved this already");
    expect((await agent.fail("add_issue_comment", COMMENT)).message).toContain(
      "Approved so far by user:bob@example.com. It needs 1 more approval from the group security.",
    );
    expect(hub.mutations()).toEqual([]);

    await approve(ada);
    expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
    const log = (await agent.activity.find({}, 10)).toReversed().filter(({ reviewer }) => reviewer);
    expect(log).toMatchObject([
      { reviewer: bob.name, explanation: "It still needs 1 more approval from the group security." },
      { reviewer: "ada", explanation: "" },
      { reviewer: "user:bob@example.com, ada", result: "written" },
    ]);
  });

  test("end with one denial", async () => {
    const { agent, approve, deny } = await queue(policy({ approvals: 2 }));
    await approve(ada);
    await deny(dev);
    await expect(approve(bob)).rejects.toThrow("already denied");
    expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("review_denied");
  });

  test("leave out the terminal, whose person could come again with a key", async () => {
    const { approve } = await queue(policy({ approvals: 2 }));
    await expect(approve("operator:root")).rejects.toThrow("2 approvals from any reviewer");
  });
});

describe("the host's user", () => {
  test.for([
    [{ reviewer: "user", ...SECURITY }, {}],
    [{ reviewer: "user" }, { approvals: 2 }],
    [SECURITY, { reviewer: "user" }],
  ])("is not asked under %j with %j", async ([terms, settings]) => {
    const user = vi.fn(agree);
    await queue(policy(terms, settings), { user });
    await queue(policy(terms, settings), { user }, ["apply_changes", { steps: [comment(1)] }]);
    expect([user.mock.calls, hub.mutations()]).toEqual([[], []]);
  });

  test("gives no consent once the policy has named reviewers while the question was open", async () => {
    const agent = await guard(hub.service(), policy({ reviewer: "user" }), {
      async user(question) {
        writeFileSync(agent.file, policyText(policy({ reviewer: "user", ...SECURITY })));
        await vi.waitFor(() => expect(agent.log.join()).toContain("cannot stand in for named"), 10_000);
        return agree(question);
      },
    });
    expect((await agent.fail("add_issue_comment", COMMENT)).message).toContain("the group security");
    expect(hub.mutations()).toEqual([]);
  });
});

describe("a write that could leak", () => {
  const leak = ["add_issue_comment", { ...COMMENT, body: `ghp_${"a1B2".repeat(9)}` }];
  const flow = { policy_input_mode: "review_required", ...SECURITY };
  test.for([
    [{ ...DEVELOPERS, rules: [ALLOW_ALL] }, "1 approval from the group developers"],
    [{ ...DEVELOPERS, flow, rules: [ALLOW_ALL] }, "1 approval from the group security"],
    [policy(DEVELOPERS, { flow }), "1 approval from the group developers, and 1 approval from the group security"],
  ])("under %j needs %s", async ([given, awaiting]) => {
    const { agent, id } = await queue(given, { user: agree }, leak);
    expect((await agent.approvals.get(id)).approvals.awaiting).toBe(awaiting);
  });

  describe.for([
    { how: "alone", call: leak },
    { how: "in a set", call: ["apply_changes", { steps: [{ tool: leak[0], arguments: leak[1] }] }] },
  ])("which only the server holds back, $how,", ({ call }) => {
    const unjudged = { flow: { policy_input_mode: "allow" }, rules: [ALLOW_ALL] };

    test.for([agree, undefined])("needs the policy's reviewers", async (user) => {
      const { agent, id, approve } = await queue({ ...unjudged, ...SECURITY }, { user }, call);
      expect((await agent.approvals.require(id)).reason).toContain("credential");
      await expect(approve(dev)).rejects.toThrow("It needs 1 approval from the group security");
      expect(hub.mutations()).toEqual([]);
      await approve(ada);
      await agent.call(...call);
      expect(hub.mutations()).toHaveLength(1);
    });

    test("is put to the host's user once where nobody is named, and to nobody if the server confirms nothing", async () => {
      const user = vi.fn(agree);
      await (await guard(hub.service(), unjudged, { user })).call(...call);
      await (await guard(hub.service({ confirm: "none" }), { ...unjudged, ...SECURITY }, { user })).call(...call);
      expect([user.mock.calls.length, hub.mutations().length]).toEqual([1, 2]);
    });
  });
});

test("a repeat that only the server's journal knows of waits for the policy's reviewers", async () => {
  const server = hub.service({ customTools: [retitle, titles] });
  const args = { ...APP, issue_number: 4, title: "Clearer", confirm: true };
  const repeat = async () => (await guard(server, { ...SECURITY, rules: [ALLOW_ALL] })).fail("acme_retitle", args);
  hub.sandbox.inject({ method: "PATCH", times: 1, status: 502 });
  expect((await repeat()).code).toBe("outcome_unknown");
  const { approvals } = await recordsIn(hub.store).approvals.require((await repeat()).approval_id);
  expect(approvals.awaiting).toBe("1 approval from the group security");
});

test.for([
  ["is revoked", "pending", (keys) => keys.revoke("ada", "reviewer")],
  ["is rotated without overlap", "pending", (keys) => keys.rotate("ada", "reviewer", { overlapMs: 0 })],
  ["is rotated", "approved", (keys) => keys.rotate("ada", "reviewer", { overlapMs: 1 })],
])("when a reviewer's key %s, what it has approved is %s", async ([, state, end]) => {
  const { agent, id, approve } = await queue(policy({ approvals: 2 }));
  await agent.keys.add({ name: "ada", role: "reviewer" });
  for (const one of [ada, bob]) await approve(one);
  await end(agent.keys);
  const now = await agent.approvals.require(id);
  expect([now.state, now.approvals.given.at(-1).by]).toEqual([state, bob.name]);
  await agent.attempt("add_issue_comment", COMMENT);
  expect(hub.mutations()).toHaveLength(Number(state === "approved"));
});

describe("a set", () => {
  const steps = [comment(1), { ...label(2), id: "label" }, { ...comment(2), id: "last" }];
  const apply = ["apply_changes", { steps }];
  const twoRules = { rules: [reviewed(DEVELOPERS), reviewed(SECURITY, "issue_write"), ALLOW_ALL] };

  test("must satisfy the rule of each step", async () => {
    const { agent, approve } = await queue(twoRules, {}, apply);
    expect((await approve(dev)).approvals).toMatchObject({
      needed: 2,
      awaiting: "1 more approval from the group security",
    });
    await expect(approve(eve)).rejects.toThrow("cannot approve");
    expect((await agent.fail(...apply)).code).toBe("review_required");
    await approve(ada);
    expect(statuses(await agent.call(...apply))).toEqual(["done", "done", "done"]);
  });

  test("needs nobody for a step that is allowed, or struck out", async () => {
    const { agent, approve } = await queue({ ...twoRules, reviewers: { names: "mona" } }, {}, apply);
    expect((await approve(dev, ["label"])).state).toBe("approved");
    expect(statuses(await agent.call(...apply))).toEqual(["done", "skipped", "done"]);
    const { error } = await queue(policy(DEVELOPERS, SECURITY), {}, [
      "apply_changes",
      { steps: [comment(3), label(3)] },
    ]);
    expect(error.message).toContain("It needs 1 approval from the group developers.");
  });

  test("loses its approvals when a step is struck out, and takes none from whoever has not seen that", async () => {
    const { agent, approve } = await queue(policy({ approvals: 2 }), {}, apply);
    await approve(ada);
    expect(await approve(bob, ["last"])).toMatchObject({ state: "pending", approvals: { given: [{ by: bob.name }] } });
    await expect(approve(ada)).rejects.toThrow("Another reviewer has struck out last");
    expect((await approve(ada, ["last"])).state).toBe("approved");
    expect(statuses(await agent.call(...apply))).toEqual(["done", expect.any(String), "skipped"]);
  });
});

describe.for([
  ["a call", ["add_issue_comment", COMMENT]],
  ["a set", ["apply_changes", { steps: [comment(1)] }]],
])("%s that waits", ([, [tool, args]]) => {
  test("goes back to the queue when the policy is tightened, and keeps the approvals that still count", async () => {
    const queued = await queue(policy({}), {}, [tool, args]);
    await queued.approve(ada);
    await edit(queued, policy({ ...SECURITY, approvals: 2 }), "1 more approval from the group security");
    await edit(queued, policy(DEVELOPERS), "1 approval from the group developers");
    await expect(queued.approve(bob)).rejects.toThrow("cannot approve");
    expect((await queued.agent.fail(tool, args)).approval_id).toBe(queued.id);
    await queued.approve(dev);
    expect((await queued.agent.call(tool, args)).written).toBe(true);
  });

  test("meets the policy of the replica that would send it", async () => {
    const store = memoryStore();
    const { approve, id } = await queue(policy({}), { store }, [tool, args]);
    await approve(dev);
    const strict = await queue(policy(SECURITY), { store }, [tool, args]);
    expect([strict.id, hub.mutations()]).toEqual([id, []]);
    await approve(ada);
    expect((await strict.agent.call(tool, args)).written).toBe(true);
  });
});

test("a set of several servers' steps needs the reviewers of each, also after an edit", async () => {
  const under = (terms) => ({
    servers: [{ server_id: "wiki", tools: [reviewed(terms, "put_note")] }],
    rules: [reviewed(DEVELOPERS, "put_note")],
  });
  const agent = await gateway({ notes: notes(), wiki: notes() }, under(SECURITY));
  const steps = ["notes", "wiki"].map((server) => ({ tool: `${server}__put_note`, arguments: { note_id: "1" } }));
  const { approval_id: id, message } = await agent.fail("apply_changes", { steps });
  expect(message).toContain("1 approval from the group developers, and 1 approval from the group security");
  await agent.approvals.decide(id, "approved", dev);
  await edit({ agent, id }, under({ reviewers: { names: "mona" } }), "1 more approval from mona");
  await agent.approvals.decide(id, "approved", "mona");
  expect(statuses(await agent.call("apply_changes", { steps }))).toEqual(["done", "done"]);
});

test("a call that two rules govern needs the reviewers of both", async () => {
  const rules = [reviewed(SECURITY, "push_files"), reviewed(DEVELOPERS, "cherry_*")];
  const agent = await guard(hub.service({ toolsets: ["all"] }), { rules });
  const { message } = await agent.fail("cherry_pick", {
    ...APP,
    branch: "any-case-codes",
    commits: [await pushTo(hub, "sales-tax")],
  });
  expect(message).toContain("1 approval from the group developers, and 1 approval from the group security");
});

test.for([
  [{ reviewers: { names: ["ada", "Ada"] }, approvals: 2 }, "more than the people named"],
  [{ reviewers: { names: "@ada" } }, "leading @"],
  [{ reviewers: { names: "ada, bob" } }, "one name"],
  [{ reviewers: { names: "*@example.com" } }, "without a glob"],
  [{ reviewers: { groups: "“security”" } }, "curly quotes"],
  [{ reviewers: {} }, "reviewers"],
  [{ reviewers: ["ada"] }, "reviewers"],
  [{ approvals: 0 }, "approvals"],
])("%j does not load", async ([terms, cause]) => {
  await expect(guard(hub.service(), policy(terms))).rejects.toThrow(cause);
});
