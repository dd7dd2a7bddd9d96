import { memoryStore } from "@hubward/store";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { serveHttp } from "@hubward/mcp";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { agree } from "../harness/clients.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { serveCurious } from "../proxy/curious.ts";

const hub = await useHub();
const COMMENT = { name: "add_issue_comment", arguments: { ...APP, issue_number: 1, body: "Hello" } };
const SET = { name: "apply_changes", arguments: { steps: [{ tool: COMMENT.name, arguments: COMMENT.arguments }] } };
const ALLOW = { rules: [{ policy_input_mode: "allow" }] };
const FORM = {
  method: "elicitation/create",
  params: { message: "Which?", requestedSchema: { type: "object", properties: { word: { type: "string" } } } },
};

/** A proxy of its own on `store`, and a way to send it one bare request. */
async function replica(server, policy, options) {
  const { service } = await guard(server, policy, options);
  const http = await serveHttp({ port: 0, open: () => ({ caller: "agent", service }) });
  const modern = { capabilities: { elicitation: {} }, versionNegotiation: { mode: { pin: "2026-07-28" } } };
  const client = new Client({ name: "e2e", version: "1" }, modern);
  await client.connect(new StreamableHTTPClientTransport(new URL(http.url)));
  onTestFinished(() => client.close().then(() => http.close()));
  return (params, method = "tools/call") => client.request({ method, params }, { allowInputRequired: true });
}

async function replicas(server, policy, options) {
  const shared = { store: memoryStore(), ...options };
  return [await replica(server, policy, shared), await replica(server, policy, shared), shared.store];
}

function answer({ requestState, inputRequests }, reply = agree) {
  const responses = Object.entries(inputRequests).map(([key, { params }]) => [key, reply(params)]);
  return { requestState, inputResponses: Object.fromEntries(responses) };
}

const jsonOf = ({ content }) => JSON.parse(content[0].text);

test.for([
  ["the proxy", COMMENT, { rules: [{ policy_input_mode: "review_required", reviewer: "user" }] }],
  ["the built-in server", COMMENT, ALLOW],
  ["the built-in server, about a set,", SET, ALLOW],
])("a question of %s is answered at another replica, once", async ([, call, policy]) => {
  const [one, other] = await replicas(hub.service(), policy);
  const answered = { ...call, ...answer(await one(call)) };
  expect(jsonOf(await other(answered))).toMatchObject({ written: true });
  for (const again of [other, one]) expect(jsonOf(await again(answered)).error.code).toBe("stale");
  expect(hub.mutations()).toHaveLength(1);
});

describe.for(["modern", "legacy"])("a question of a %s server", (era) => {
  const reply = () => ({ action: "accept", content: { word: "swordfish" } });

  test("is answered at another replica, and the store sees neither answer nor result", async () => {
    const [one, other, store] = await replicas({ url: (await serveCurious()).url }, ALLOW, { era });
    const put = vi.spyOn(store, "put");
    const call = { name: "ask", arguments: { first: FORM } };
    expect((await other({ ...call, ...answer(await one(call), reply) })).structuredContent).toEqual({ first: reply() });
    const stored = put.mock.calls.map(([, value]) => value).filter((value) => value.includes("sealed"));
    expect(stored).toHaveLength(2);
    expect(stored.map((value) => atob(JSON.parse(value).sealed)).join()).not.toContain("swordfish");
  });

  test("about a prompt is too", async () => {
    const [one, other] = await replicas(
      { url: (await serveCurious()).url },
      { rules: [] },
      { era, mode: "transparent" },
    );
    const get = { name: "any", arguments: { requests: JSON.stringify({ first: FORM }) } };
    const answered = { ...get, ...answer(await one(get, "prompts/get"), reply) };
    expect((await other(answered, "prompts/get")).description).toContain("swordfish");
  });
});

test("an answer counts only for its own caller and call", async () => {
  const [one, other, store] = await replicas(hub.service(), ALLOW);
  const stranger = await replica(hub.service(), ALLOW, { store, caller: "stranger" });
  const answered = { ...COMMENT, ...answer(await one(COMMENT)) };
  expect(jsonOf(await stranger(answered)).error.code).toBe("stale");
  expect(jsonOf(await other({ ...answered, arguments: { ...COMMENT.arguments, body: "Bye" } })).error.code).toBe(
    "stale",
  );
  expect(hub.mutations()).toEqual([]);
  expect(jsonOf(await other(answered))).toMatchObject({ written: true });
});

test("a host that drops a question and calls another replica is asked afresh", async () => {
  const [one, other] = await replicas(hub.service(), ALLOW);
  const dropped = await one(COMMENT);
  const fresh = await other(COMMENT);
  expect(jsonOf(await other({ ...COMMENT, ...answer(dropped) })).error.code).toBe("stale");
  expect(jsonOf(await one({ ...COMMENT, ...answer(fresh) }))).toMatchObject({ written: true });
  expect(hub.mutations()).toHaveLength(1);
});
