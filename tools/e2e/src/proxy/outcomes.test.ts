import { describe, expect, test, vi } from "vitest";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const MERGE = { ...APP, pullNumber: 16 };
const rules = [
  { effects: "read", policy_input_mode: "allow" },
  { tools: "*", policy_input_mode: "review_required" },
];
const OPEN = { rules: [{ tools: "*", policy_input_mode: "allow" }] };
const setState = (state) => hub.github("PATCH /repos/acme/app/pulls/16", { state });

async function approved(agent, args = MERGE) {
  const { approval_id } = await agent.fail("merge_pull_request", args);
  await agent.approvals.decide(approval_id, "approved", "maintainer");
  return {
    resume: async () => {
      const { content, isError } = await agent.sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
      return { isError, value: JSON.parse(content[0].text) };
    },
    approval: () => agent.approvals.require(approval_id),
  };
}

async function outcomes({ audit }) {
  const found = [];
  for await (const { event } of audit.events()) if (event.type === "outcome") found.push(event);
  return found;
}

async function push() {
  const { head } = await hub.github("GET /repos/acme/app/pulls/16");
  await hub.github("PUT /repos/acme/app/contents/late.txt", { branch: head.ref, message: "Late", content: "" });
}

describe("an approval that can no longer run is withdrawn, with the cause", () => {
  test.for(["its preview", "expectedHeadSha", "read_first"])("when the head moves that %s rests on", async (pinned) => {
    const read_first = pinned === "read_first" ? true : undefined;
    const agent = await guard(hub.service(), { rules: [rules[0], { ...rules[1], read_first }] });
    const { head } = await agent.call("pull_request_read", { ...MERGE, method: "get" });
    const { resume, approval } = await approved(agent, {
      ...MERGE,
      ...(pinned === "expectedHeadSha" && { [pinned]: head.sha }),
    });
    await push();
    expect((await resume()).value.error.code).toBe("stale");
    expect(await approval()).toMatchObject({
      state: "withdrawn",
      cause: expect.stringMatching(/changed|checks that have not reported|head/i),
    });
  });

  test("when its pull request is closed, so that reopening does not revive it", async () => {
    const { resume, approval } = await approved(await guard(hub.service(), { rules }));
    await setState("closed");
    expect((await resume()).isError).toBe(true);
    await setState("open");
    expect((await resume()).value.error).toMatchObject({ code: "stale", state: "withdrawn" });
    expect([(await approval()).cause, hub.mutations()]).toEqual([expect.stringContaining("closed"), []]);
  });

  test("when its caller is revoked", async () => {
    const agent = await guard(hub.service(), { rules });
    await agent.keys.add({ name: "agent", role: "caller" });
    const { approval } = await approved(agent);
    await agent.keys.revoke("agent", "caller");
    expect(await approval()).toMatchObject({ state: "withdrawn", cause: expect.stringContaining("revoked") });
  });
});

test("an approval outlives GitHub being away before the write", async () => {
  const { resume, approval } = await approved(await guard(hub.service({ patience: { retryPausesMs: [] } }), { rules }));
  hub.sandbox.inject({ times: 1, method: "GET", status: 503 });
  expect([(await resume()).value.error.code, (await approval()).state]).toEqual(["unavailable", "approved"]);
  expect((await resume()).value.written).toBe(true);
  expect((await approval()).outcome).toMatchObject({ written: true, link: expect.stringMatching(/pull\/16$/) });
});

test.for([
  { status: 403, outcome: "error", written: false, code: "forbidden" },
  { status: 405, outcome: "error", written: false },
  { status: 500, outcome: "unknown" },
])("an approved write that GitHub answers with $status has that outcome", async ({ status, ...outcome }) => {
  const { resume, approval } = await approved(await guard(hub.service(), { rules }));
  hub.sandbox.inject({ times: 1, method: "PUT", status });
  await resume();
  expect(await approval()).toMatchObject({
    state: "spent",
    outcome: { ...outcome, reason: expect.stringContaining(`${status}`) },
  });
});

test("the log says that a write was declined at the host, landed, or is unknown until it is settled", async () => {
  const user = vi.fn(() => ({ action: "accept" })).mockReturnValueOnce({ action: "decline" });
  const agent = await guard(hub.service(), OPEN, { user });
  const comment = { ...APP, issue_number: 1, body: "Hi" };
  await agent.call("merge_pull_request", MERGE);
  hub.sandbox.inject({ times: 1, method: "POST", applied: true, status: 502 });
  await agent.fail("add_issue_comment", comment);
  const { html_url } = await agent.call("add_issue_comment", comment);
  const [declined, unknown, settled] = await outcomes(agent);
  expect(declined).toMatchObject({ written: false, reason: "The user declined." });
  expect([unknown.outcome, unknown.written]).toEqual(["unknown", undefined]);
  expect(settled).toMatchObject({ decision: unknown.decision, written: true, link: html_url });
  expect(await agent.decisions()).toMatchObject([{ repository: "acme/app", target: "#16" }, { target: "#1" }]);
});

test("a server under another name still gives its preview and pins", async () => {
  const agent = await guard({ ...hub.service(), info: { name: "corp", version: "1" } }, { rules });
  const { resume, approval } = await approved(agent);
  expect((await approval()).preview).toMatchObject({ repository: "acme/app" });
  await push();
  expect((await resume()).value.error.code).toBe("stale");
});

test("the server holds a write to the approved pins, even if they move after the proxy's last look", async () => {
  const real = hub.service();
  const callTool = async (call) => {
    if (call.meta?.["hubward/relay"]?.approved) await push();
    return real.callTool(call);
  };
  const { resume, approval } = await approved(await guard({ ...real, callTool }, { rules }));
  expect([(await resume()).value.error.code, (await approval()).state]).toEqual(["stale", "withdrawn"]);
  expect(hub.mutations()).toEqual([]);
});

test("the proxy's own dry run is no preview that the model has seen", async () => {
  const agent = await guard(hub.service(), OPEN);
  const branch = { owner: "acme", repo: "internal", branch: "scratch", confirm: true };
  await agent.call("list_branches", { owner: "acme", repo: "internal" });
  await agent.write("create_branch", branch);
  expect((await agent.fail("delete_branch", branch)).code).toBe("confirmation_required");
});

test("a proxy and a server that share a store log a write once", async () => {
  const agent = await guard(hub.service(), OPEN, { store: hub.store });
  const before = await agent.audit.length();
  await agent.write("add_issue_comment", { ...APP, issue_number: 1, body: "Hi" });
  expect((await agent.audit.length()) - before).toBe(2);
});
