import { setTimeout } from "node:timers/promises";
import { memoryStore } from "@hubward/store";
import { describe, expect, test, vi } from "vitest";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const rules = [{ policy_input_mode: "review_required" }];
const COMMENT = { tool: "add_issue_comment", arguments: { ...APP, issue_number: 1, body: "Hello" } };
const SET = { tool: "apply_changes", arguments: { steps: [COMMENT] } };

/** Resolves once the proxy has said that it waits. */
async function startWaiting({ sdk }, approval_id, options) {
  const onprogress = vi.fn();
  const call = { name: "resume_approval", arguments: { approval_id, wait_seconds: 3600 } };
  const result = sdk.callTool(call, { onprogress, ...options }).then(({ content }) => JSON.parse(content[0].text));
  await vi.waitUntil(() => onprogress.mock.calls.length > 0, 10_000);
  return { result, progress: () => onprogress.mock.calls.map(([{ progress }]) => progress) };
}

describe.for([COMMENT, SET])("a review of $tool", ({ tool, arguments: args }) => {
  test("is waited for without a lease, and runs once it is approved", async () => {
    const agent = await guard(hub.service(), { rules });
    const { approval_id, hint } = await agent.fail(tool, args);
    expect(hint).toContain("call resume_approval with `wait_seconds: 45`");
    const { result, progress } = await startWaiting(agent, approval_id);
    expect(await agent.fail(tool, args)).toMatchObject({ code: "review_required", approval_id });
    await agent.approvals.decide(approval_id, "approved", "ada");
    expect(await result).toMatchObject({ written: true });
    expect(hub.mutations()).toHaveLength(1);
    expect(progress()).toEqual([...new Set(progress())].toSorted((a, b) => a - b));
  });

  test("ends the wait with its denial, and outlasts a short one", async () => {
    const agent = await guard(hub.service(), { rules });
    const { approval_id } = await agent.fail(tool, args);
    for (const wait_seconds of [0.3, "0", null])
      expect(await agent.fail("resume_approval", { approval_id, wait_seconds })).toMatchObject({ state: "pending" });
    const { result } = await startWaiting(agent, approval_id);
    await agent.approvals.decide(approval_id, "denied", "ada", "Not now");
    expect((await result).error).toMatchObject({ code: "review_denied", reason: "Not now" });
  });
});

test("a wait that was cancelled does not run the call", async () => {
  const agent = await guard(hub.service(), { rules });
  const { approval_id } = await agent.fail(COMMENT.tool, COMMENT.arguments);
  const controller = new AbortController();
  const { result } = await startWaiting(agent, approval_id, { signal: controller.signal });
  controller.abort();
  await expect(result).rejects.toThrow(/abort/i);
  await agent.sdk.listTools();
  await agent.approvals.decide(approval_id, "approved", "ada");
  await setTimeout(600);
  expect(await agent.approvals.get(approval_id)).toMatchObject({ state: "approved" });
});

test("a wait ends when its review expires, and none begins for another caller or a wrong number", async () => {
  let aheadMs = 0;
  const agent = await guard(hub.service(), { rules }, { store: memoryStore(() => Date.now() + aheadMs) });
  const { approval_id } = await agent.fail(COMMENT.tool, COMMENT.arguments);
  const other = await agent.join({ caller: "other" });
  expect((await other.fail("resume_approval", { approval_id, wait_seconds: 45 })).code).toBe("not_found");
  for (const wait_seconds of [-1, "soon", true])
    expect((await agent.fail("resume_approval", { approval_id, wait_seconds })).code).toBe("argument_rejected");
  const { result } = await startWaiting(agent, approval_id);
  aheadMs = 86_400_000;
  expect((await result).error).toMatchObject({ code: "stale", state: "expired" });
});
