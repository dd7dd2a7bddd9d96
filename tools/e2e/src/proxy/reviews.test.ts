import { writeFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { agree } from "../harness/clients.ts";
import { guard, policyText } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const COMMENT = { ...APP, issue_number: 1, body: "Hello\u202e" };
const RETITLE = { ...APP, method: "update", issue_number: 1, title: "New" };
const rules = [{ effects: "read", policy_input_mode: "allow" }, { policy_input_mode: "review_required" }];

async function resume({ sdk }, approval_id) {
  const { content } = await sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
  return JSON.parse(content[0].text);
}

describe("in the queue", () => {
  test("a call waits, is approved once, and runs once", async () => {
    const user = vi.fn();
    const agent = await guard(hub.service(), { rules }, { user });
    const { code, approval_id: id } = await agent.fail("add_issue_comment", { ...COMMENT, confirm: true });
    expect(code).toBe("review_required");
    expect((await agent.fail("add_issue_comment", COMMENT)).approval_id).toBe(id);
    expect((await resume(agent, id)).error).toMatchObject({ code: "review_required", state: "pending" });
    expect(await agent.approvals.get(id)).toMatchObject({ arguments: COMMENT, preview: { repository: "acme/app" } });
    expect(hub.mutations()).toEqual([]);

    await agent.approvals.decide(id, "approved", "reviewer");
    const results = await Promise.all([resume(agent, id), resume(agent, id), resume(agent, id)]);
    expect(results.filter(({ written }) => written)).toHaveLength(1);
    expect((await resume(agent, id)).error.code).toBe("conflict");
    expect(hub.mutations()).toHaveLength(1);
    expect(user).not.toHaveBeenCalled();
    expect((await agent.decisions()).filter(({ dispatched }) => dispatched)).toMatchObject([
      { tool: "add_issue_comment", approval: id, reviewer: "reviewer" },
    ]);
    expect((await agent.fail("add_issue_comment", COMMENT)).approval_id).not.toBe(id);
  });

  test("an approval answers the confirmation of a server that speaks the legacy era", async () => {
    const agent = await guard(hub.service(), { rules }, { era: "legacy" });
    const { approval_id: id } = await agent.fail("add_issue_comment", COMMENT);
    await agent.approvals.decide(id, "approved", "reviewer");
    expect((await resume(agent, id)).written).toBe(true);
  });

  test("resuming is never taken for a dry run", async () => {
    const agent = await guard(hub.service(), { rules });
    const { approval_id } = await agent.fail("add_issue_comment", COMMENT);
    await agent.approvals.decide(approval_id, "approved", "reviewer");
    expect((await agent.fail("resume_approval", { approval_id, confirm: false })).code).toBe("argument_rejected");
    expect(hub.mutations()).toEqual([]);
  });

  test("a denial is reported even when its target has moved", async () => {
    const agent = await guard(hub.service(), { rules: rules.map((rule) => ({ ...rule, read_first: true })) });
    await agent.call("issue_read", { ...APP, method: "get", issue_number: 1 });
    const { approval_id: id } = await agent.fail("add_issue_comment", COMMENT);
    await agent.approvals.decide(id, "denied", "reviewer", "Too curt");
    await hub.github("PATCH /repos/acme/app/issues/1", { title: "Moved" });
    expect((await resume(agent, id)).error).toMatchObject({ code: "review_denied", reason: "Too curt" });
  });

  test("an approval is for its caller and its arguments", async () => {
    const agent = await guard(hub.service(), { rules });
    const { approval_id: id } = await agent.fail("add_issue_comment", COMMENT);
    await agent.approvals.decide(id, "approved", "reviewer");
    const other = await agent.join({ caller: "other" });
    expect((await resume(other, id)).error.code).toBe("not_found");
    expect((await other.fail("add_issue_comment", COMMENT)).code).toBe("review_required");
    expect((await agent.fail("add_issue_comment", { ...COMMENT, body: "Other" })).code).toBe("review_required");
    expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
  });

  test("a denial gives its reason, and the host's user cannot overrule it", async () => {
    const agent = await guard(hub.service(), { reviewer: "user", rules });
    const { approval_id: id } = await agent.fail("add_issue_comment", COMMENT);
    await agent.approvals.decide(id, "denied", "reviewer", "Too curt");
    expect((await resume(agent, id)).error).toMatchObject({ code: "review_denied", reason: "Too curt" });
    const asking = await agent.join({ user: () => ({ action: "accept" }) });
    expect((await asking.fail("add_issue_comment", COMMENT)).code).toBe("review_denied");
    expect((await asking.fail("add_issue_comment", { ...COMMENT, owner: "ACME" })).code).toBe("review_denied");
  });

  test("an approval ends when its target moves", async () => {
    const agent = await guard(hub.service(), { rules });
    const { approval_id: id } = await agent.fail("issue_write", RETITLE);
    await agent.approvals.decide(id, "approved", "reviewer");
    await hub.github("PATCH /repos/acme/app/issues/1", { title: "Moved" });
    expect((await resume(agent, id)).error.code).toBe("stale");
    expect((await agent.fail("issue_write", RETITLE)).code).toBe("review_required");
    expect(hub.mutations()).toEqual([]);
  });

  test("an approval ends when its time is up", async () => {
    const agent = await guard(hub.service(), { approval_minutes: 1, rules });
    const { approval_id: id } = await agent.fail("issue_write", RETITLE);
    await agent.approvals.decide(id, "approved", "reviewer");
    const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 61_000);
    const { error } = await resume(agent, id).finally(() => clock.mockRestore());
    expect(error).toMatchObject({ code: "stale", state: "expired" });
  });

  test("an approval is withdrawn by an edit of the policy that forbids its call", async () => {
    const agent = await guard(hub.service(), { rules });
    const { approval_id: id } = await agent.fail("add_issue_comment", COMMENT);
    await agent.approvals.decide(id, "approved", "reviewer");
    writeFileSync(agent.file, policyText({ repositories: "acme/docs", rules }));
    await vi.waitFor(async () => expect((await agent.approvals.get(id)).state).toBe("withdrawn"), 10_000);
    expect((await resume(agent, id)).error).toMatchObject({
      code: "stale",
      message: expect.stringContaining("acme/app is not among the allowed repositories"),
    });
  });

  test("a dry run needs no review, and a call that cannot work is not queued", async () => {
    const agent = await guard(hub.service(), { rules });
    expect((await agent.call("add_issue_comment", { ...COMMENT, confirm: "false" })).reason).toBe("preview");
    expect((await agent.fail("add_issue_comment", { ...COMMENT, issue_number: 9999 })).code).toBe("not_found");
    expect(await agent.approvals.list()).toEqual([]);
  });

  test("`otherwise` has a call that breaks the argument rules reviewed", async () => {
    const rule = {
      policy_input_mode: "allow",
      argument_rules: [{ field: "body", max_chars: 3 }],
      otherwise: "review_required",
    };
    const agent = await guard(hub.service(), { rules: [rule] });
    expect((await agent.write("add_issue_comment", { ...COMMENT, body: "😀😀😀" })).written).toBe(true);
    expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("review_required");
  });
});

describe.each(["v1", "v2"])("by the user of a %s host", (client) => {
  test("one question shows every argument, and its answer decides", async () => {
    const user = vi.fn().mockReturnValueOnce({ action: "decline" }).mockImplementation(agree);
    const agent = await guard(hub.service(), { reviewer: "user", rules }, { client, user });
    expect((await agent.fail("add_issue_comment", { ...COMMENT, confirm: true })).code).toBe("review_denied");
    expect(hub.mutations()).toEqual([]);
    expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
    expect(user).toHaveBeenCalledTimes(2);
    expect(user.mock.calls[0][0].message).toContain(String.raw`body: Hello\u{202E}`);
    expect(hub.mutations()).toHaveLength(1);
  });

  test("an answer is stale if the target moved meanwhile", async () => {
    const user = (question) =>
      hub.github("PATCH /repos/acme/app/issues/1", { title: "Moved" }).then(() => agree(question));
    const agent = await guard(hub.service(), { reviewer: "user", rules }, { client, user });
    expect((await agent.fail("issue_write", RETITLE)).code).toBe("stale");
  });
});

test("an answer works once, and only for the call that was asked about", async () => {
  const { service } = await guard(hub.service(), { reviewer: "user", rules });
  const call = (args, answer) =>
    service.callTool({
      name: "add_issue_comment",
      arguments: args,
      signal: new AbortController().signal,
      canAsk: true,
      answer,
    });
  expect(await call(COMMENT, { state: undefined, action: "accept", content: {} })).toHaveProperty("ask");
  const answer = { state: (await call(COMMENT)).state, action: "accept", content: { confirmation: "Yes " } };
  expect((await call({ ...COMMENT, body: "Other" }, answer)).isError).toBe(true);
  expect((await call(COMMENT, answer)).isError).toBeUndefined();
  expect((await call(COMMENT, answer)).isError).toBe(true);
  expect(hub.mutations()).toHaveLength(1);
});

test("a reviewer gets a long diff whole, whatever limit the model has", async () => {
  const agent = await guard(hub.service(), { result_limits: { max_result_bytes: 2000 }, rules });
  const files = [{ path: "long.md", content: `${"line\n".repeat(20_000)}the end\n` }];
  const { approval_id } = await agent.fail("push_files", {
    ...APP,
    branch: "main",
    bypass_rules: true,
    message: "m",
    files,
  });
  const { preview, pins } = await agent.approvals.require(approval_id);
  expect(preview.warnings).toEqual([expect.stringContaining("skips rules")]);
  expect(preview.change.diff).toContain("+the end");
  expect(pins["acme/app"]).toMatchObject({ repository_id: expect.any(Number) });
});
