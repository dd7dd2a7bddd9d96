import { recordsIn } from "@hubward/proxy";
import { defineTool } from "@hubward/server";
import { memoryStore } from "@hubward/store";
import { describe, expect, test, vi } from "vitest";
import { agree } from "../harness/clients.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "../proxy/notes.ts";

const hub = await useHub();
const COMMENT = { ...APP, issue_number: 1, body: "Once only", confirm: true };
const OPEN = { rules: [{ tools: "*", policy_input_mode: "allow" }] };
const comments = async () =>
  (await hub.github("GET /repos/acme/app/issues/1/comments")).filter(({ body }) => body === COMMENT.body);

describe.for([
  ["the plain server", (options) => hub.connect(options)],
  ["a proxy", (options = {}) => guard(hub.service(options), OPEN, { user: options.user })],
])("on %s", ([, connect]) => {
  test.for([{ status: 502 }, { connection: "reset" }])(
    "after a lost reply (%j) the repeat answers with the comment",
    async (fault) => {
      const agent = await connect();
      hub.sandbox.inject({ times: 1, method: "POST", applied: true, ...fault });
      expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("outcome_unknown");
      await agent.call("issue_read", { ...APP, method: "get", issue_number: 1 });
      const { id, written } = await agent.call("add_issue_comment", COMMENT);
      expect([written, await comments()]).toMatchObject([true, [{ id }]]);
      // The caller now knows, so a third call means a second comment.
      await agent.call("add_issue_comment", COMMENT);
      expect(await comments()).toHaveLength(2);
    },
  );

  test("a request that never arrived is sent by the repeat, and nobody is asked again", async () => {
    const user = vi.fn(agree);
    const agent = await connect({ user });
    hub.sandbox.inject({ times: 1, method: "POST", status: 502 });
    expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("outcome_unknown");
    expect((await agent.call("add_issue_comment", COMMENT)).written).toBe(true);
    expect([(await comments()).length, user.mock.calls.length]).toEqual([1, 1]);
  });

  test("after a cancellation the repeat answers with the comment", async () => {
    const agent = await connect();
    const [release, controller] = [hub.hold({ method: "POST" }), new AbortController()];
    const first = agent.sdk.callTool({ name: "add_issue_comment", arguments: COMMENT }, { signal: controller.signal });
    await vi.waitUntil(() => hub.mutations().length > 0, { interval: 5, timeout: 20_000 });
    controller.abort();
    await expect(first).rejects.toThrow();
    await agent.call("get_me");
    release();
    const { id } = await vi.waitFor(() => agent.call("add_issue_comment", COMMENT), { timeout: 20_000 });
    expect(await comments()).toMatchObject([{ id }]);
  });

  test("a request that GitHub is still working on is waited for", async () => {
    const agent = await connect({ patience: { inFlightMs: 30_000, timeoutMs: 500 } });
    const release = hub.hold({ method: "POST" });
    expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("outcome_unknown");
    const looked = hub.sandbox.journal.length;
    const repeat = agent.call("add_issue_comment", COMMENT);
    await vi.waitUntil(() => hub.sandbox.journal.length > looked + 1, { interval: 5, timeout: 20_000 });
    release();
    await hub.github("POST /repos/acme/app/issues/1/comments", { body: COMMENT.body }).then(() => repeat);
    expect(hub.mutations()).toHaveLength(1);
  });
});

test("a proxy does not take the word of a server that has lost its journal", async () => {
  let server = hub.service({ store: memoryStore() });
  const agent = await guard({ ...server, callTool: (call) => server.callTool(call) }, OPEN);
  hub.sandbox.inject({ times: 1, method: "POST", applied: true, status: 502 });
  await agent.fail("add_issue_comment", COMMENT);
  server = hub.service({ store: memoryStore() });
  expect(await agent.fail("add_issue_comment", COMMENT)).toMatchObject({
    code: "outcome_unknown",
    hint: /not sent again/,
  });
  expect(await comments()).toHaveLength(1);
});

test("nor that of a replica with another store, however old", async () => {
  const replicas = [memoryStore(), memoryStore()].map((store) => hub.service({ store, isRemote: true }));
  let [server] = replicas;
  const agent = await guard({ ...server, callTool: (call) => server.callTool(call) }, OPEN);
  await agent.call("add_issue_comment", { ...COMMENT, body: "Earlier" });
  server = replicas[1];
  hub.sandbox.inject({ times: 1, method: "POST", applied: true, status: 502 });
  await agent.fail("add_issue_comment", COMMENT);
  [server] = replicas;
  expect((await agent.fail("add_issue_comment", COMMENT)).code).toBe("outcome_unknown");
  expect(await comments()).toHaveLength(1);
});

test("a repeat that a person approves is shown to them, and held to its pins", async () => {
  let server = hub.service({ store: memoryStore(), confirm: "none" });
  const agent = await guard({ ...server, callTool: (call) => server.callTool(call) }, OPEN);
  const merge = { ...APP, pullNumber: 16 };
  hub.sandbox.inject({ times: 1, method: "PUT", status: 502 });
  await agent.fail("merge_pull_request", merge);
  server = hub.service({ store: memoryStore(), confirm: "none" });
  const { approval_id } = await agent.fail("merge_pull_request", merge);
  expect((await agent.approvals.decide(approval_id, "approved", "maintainer")).preview.summary).toContain("into main");
  await hub.github("PATCH /repos/acme/app/pulls/16", { base: "gift-cards" });
  expect((await agent.fail("merge_pull_request", merge)).code).toBe("stale");
});

test("days after a lost reply, the same call is a new write", async () => {
  hub.sandbox.inject({ times: 1, method: "POST", applied: true, status: 502 });
  await hub.fail("add_issue_comment", COMMENT);
  hub.wait(2 * 24 * 3_600_000);
  expect((await hub.call("add_issue_comment", COMMENT)).warnings).toBeUndefined();
  expect(await comments()).toHaveLength(2);
});

test.for([
  ["Bad Gateway (HTTP 502)", 1],
  ['{"error":{"code":"internal"}}', 1],
  ["There is no note 404, and no issue #500.", 2],
])("after another server's error %j, two calls are sent %i times", async ([text, times]) => {
  const callTool = vi.fn(async () => ({ isError: true, content: [{ type: "text", text }] }));
  const agent = await guard({ ...notes(), callTool }, OPEN);
  for (const _ of [1, 2]) await agent.sdk.callTool({ name: "put_note", arguments: {} });
  expect(callTool).toHaveBeenCalledTimes(times);
});

describe("an embedder's tool", () => {
  const label = defineTool({
    name: "acme_labels",
    title: "Make labels",
    description: "Makes labels.",
    effect: "write",
    settledBy: "list_label",
    input: {
      type: "object",
      properties: { owner: { type: "string" }, repo: { type: "string" } },
      required: ["owner", "repo"],
    },
    output: { type: "object", properties: { made: { type: "integer" } }, required: ["made"] },
    plan: async ({ owner, repo }) => ({
      summary: "Make four labels",
      change: { after: { labels: 4 } },
      async commit(writer) {
        for (const name of ["one", "two", "three", "bug"])
          await writer.rest("POST /repos/{owner}/{repo}/labels", { owner, repo, name });
        return { made: 4 };
      },
    }),
  });
  const ARGS = { ...APP, confirm: true };

  test("whose fourth write fails says what landed, and is not run again unawares", async () => {
    const agent = await hub.connect({ customTools: [label] });
    expect(await agent.fail("acme_labels", ARGS)).toMatchObject({
      written: true,
      landed: Array.from({ length: 3 }, () => "POST /repos/acme/app/labels"),
      hint: expect.stringContaining("Do not repeat"),
    });
    expect((await agent.fail("acme_labels", ARGS)).code).toBe("outcome_unknown");
    expect(hub.mutations()).toHaveLength(4);
  });

  test.for([
    ["the read that it names", (agent) => agent.call("list_label", APP)],
    ["a person", (_, id) => recordsIn(hub.store).approvals.decide(id, "approved", "maintainer")],
  ])("whose reply is lost is released by %s, and by no other read", async ([, release]) => {
    const agent = await hub.connect({ customTools: [label] });
    hub.sandbox.inject({ times: 1, method: "POST", status: 502 });
    await agent.fail("acme_labels", ARGS);
    await agent.call("list_issues", APP);
    await agent.call("list_label", { owner: "outsider", repo: "app" });
    const { code, approval_id } = await agent.fail("acme_labels", ARGS);
    expect([code, hub.mutations().length]).toEqual(["outcome_unknown", 1]);
    await release(agent, approval_id);
    expect((await agent.fail("acme_labels", ARGS)).landed).toHaveLength(3);
  });
});
