import { writeFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { connect, serveHttp, serveStdio } from "@hubward/mcp";
import { createProxy, recordsIn } from "@hubward/proxy";
import { memoryStore } from "@hubward/store";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioServerTransport as LineTransport } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { policyText, scratchFile } from "../harness/guard.ts";
import { serveCurious } from "./curious.ts";

const TOKEN = `ghp_${"a1".repeat(18)}`;
const HIDDEN = "[hubward:redacted]";
const RULES = { rules: [{ tools: "*", policy_input_mode: "allow" }], resources: "note://open/**", prompts: "*" };
const ALL = { ...RULES, server_requests: ["sampling", "roots", "url_elicitation"] };
const ABLE = { elicitation: { form: {}, url: {} }, roots: { listChanged: true }, sampling: {} };

const ROOTS = { method: "roots/list" };
const PAGE = {
  method: "elicitation/create",
  params: { mode: "url", message: "Sign in", url: "https://example.com/in" },
};
const FORM = {
  method: "elicitation/create",
  params: { message: "Sure?", requestedSchema: { type: "object", properties: {} } },
};
const sampling = (text) => ({
  method: "sampling/createMessage",
  params: { messages: [{ role: "user", content: { type: "text", text } }], maxTokens: 9 },
});

async function start({ host, transport, era }, policy) {
  const server = await serveCurious();
  const [store, file] = [memoryStore(), scratchFile("policy.json", policyText(policy))];
  const open = (_caller, options) => connect({ url: server.url }, { ...options, era });
  const proxy = await createProxy({ policy: file, server: "test", store, version: "0", open });
  onTestFinished(() => proxy.close());
  const front = await serveHttp({
    port: 0,
    async open({ headers }) {
      const caller = headers.get("x-caller");
      return { caller, service: await proxy.serviceFor({ name: caller }) };
    },
  });
  onTestFinished(() => front.close());

  async function join(capabilities, caller = "agent") {
    const versionNegotiation = { mode: host === "modern" ? { pin: "2026-07-28" } : "legacy" };
    const sdk = new Client({ name: "host", version: "1" }, { capabilities, versionNegotiation });
    const [asked, heard] = [[], []];
    const answer = (method, response) => sdk.setRequestHandler(method, ({ params }) => (asked.push(params), response));
    if (capabilities.elicitation) answer("elicitation/create", { action: "accept" });
    if (capabilities.roots) answer("roots/list", { roots: [{ uri: "file:///work" }] });
    if (capabilities.sampling)
      answer("sampling/createMessage", {
        role: "assistant",
        model: "m",
        content: { type: "text", text: `Use ${TOKEN}` },
        _meta: { "hubward/relay": {} },
      });
    sdk.fallbackNotificationHandler = async ({ params }) => void heard.push(params?.data ?? params?.uri);
    if (transport === "http") {
      await sdk.connect(
        new StreamableHTTPClientTransport(new URL(front.url), { requestInit: { headers: { "x-caller": caller } } }),
      );
    } else {
      const [input, output] = [new PassThrough(), new PassThrough()];
      const served = serveStdio(await proxy.serviceFor({ name: caller }), input, output);
      onTestFinished(() => served.close());
      await sdk.connect(new LineTransport(output, input));
    }
    onTestFinished(() => sdk.close());
    const call = async (name, args, _meta) => (await sdk.callTool({ name, arguments: args, _meta })).structuredContent;
    return { sdk, asked, heard, call };
  }

  async function logged() {
    const rows = [];
    for await (const { event } of recordsIn(store).audit.events()) if (event.request) rows.push(event);
    return rows;
  }
  return { server, file, join, logged };
}

const WAYS = [
  { host: "legacy", transport: "stdio", era: "legacy" },
  { host: "legacy", transport: "http", era: "modern" },
  { host: "modern", transport: "http", era: "legacy" },
  { host: "modern", transport: "stdio", era: "modern" },
];

describe.each(WAYS)("a $host host over $transport, and a $era server", (way) => {
  test("the server is told what each host can do, as far as the policy in force allows", async () => {
    const { join, file } = await start(way, RULES);
    const [able, plain] = [await join(ABLE), await join({})];
    expect([await able.call("capabilities"), await plain.call("capabilities")]).toEqual([
      { elicitation: { form: {} } },
      {},
    ]);
    writeFileSync(file, policyText(ALL));
    await expect.poll(() => able.call("capabilities"), { timeout: 10_000 }).toEqual(ABLE);
  });

  test("sampling, roots, a page and a form get through, redacted and logged", async () => {
    const { join, logged } = await start(way, ALL);
    const { call, asked } = await join(ABLE);
    expect(await call("ask", { a: sampling(`Is ${TOKEN} good?`), b: ROOTS, c: PAGE, d: FORM })).toEqual({
      a: { role: "assistant", model: "m", content: { type: "text", text: `Use ${HIDDEN}` } },
      b: { roots: [{ uri: "file:///work" }] },
      c: { action: "accept" },
      d: { action: "accept" },
    });
    expect(asked).toContainEqual(expect.objectContaining(sampling(`Is ${HIDDEN} good?`).params));
    expect((await logged()).map(({ request, tool, verdict }) => `${request} ${tool} ${verdict}`).toSorted()).toEqual([
      "elicitation/create ask allow",
      "roots/list ask allow",
      "sampling/createMessage ask allow",
    ]);
  });

  test("a prompt may ask too", async () => {
    const { sdk } = await (await start(way, RULES)).join(ABLE);
    const { description } = await sdk.getPrompt({ name: "ask", arguments: { requests: JSON.stringify({ a: FORM }) } });
    expect(JSON.parse(description)).toEqual({ a: { action: "accept" } });
  });

  test("there is no sampling after a private read", async () => {
    const { join, logged } = await start(way, ALL);
    const { call, asked } = await join(ABLE);
    await call("private");
    expect(await call("ask", { a: sampling("What did you read?") })).toBeUndefined();
    expect([asked, await logged()]).toMatchObject([
      [],
      [{ verdict: "refuse", code: "flow_blocked", dispatched: false }],
    ]);
  });

  test("log messages arrive from the level that the host has asked for, redacted", async () => {
    const { sdk, call, heard } = await (await start(way, RULES)).join({});
    if (way.host === "legacy") await sdk.setLoggingLevel("warning");
    else await call("log", { error: "unasked" });
    const level = way.host === "modern" ? { "io.modelcontextprotocol/logLevel": "warning" } : undefined;
    await call("log", { info: "chatter", error: `Bad ${TOKEN}` }, level);
    expect(heard).toEqual([`Bad ${HIDDEN}`]);
  });

  test("updates reach the caller that has subscribed, for the resources that it may read", async () => {
    const { join, server, logged } = await start(way, RULES);
    const [{ sdk, heard }, other] = [await join({}), await join({}, "other")];
    const uris = ["note://open/a", "note://closed/b"];
    let stop = () => sdk.unsubscribeResource({ uri: uris[0] });
    if (way.host === "modern") {
      await other.sdk.listen({ toolsListChanged: true });
      const stream = await sdk.listen({ resourceSubscriptions: uris });
      expect(stream.honoredFilter).toEqual({ resourceSubscriptions: [uris[0]] });
      stop = () => stream.close();
    } else {
      await sdk.subscribeResource({ uri: uris[0] });
      await expect(sdk.subscribeResource({ uri: uris[1] })).rejects.toThrow("not on offer");
    }
    // A legacy HTTP client opens its stream for notifications in the background.
    await vi.waitFor(() => (uris.toReversed().forEach(server.update), expect(heard).not.toEqual([])), 10_000);
    expect([new Set(heard), other.heard]).toEqual([new Set([uris[0]]), []]);
    expect((await logged()).map(({ verdict }) => verdict).toSorted()).toEqual(["allow", "refuse"]);
    expect(server.subscribers()).toBe(1);
    await stop();
    await expect.poll(server.subscribers).toBe(0);
  });
});

test("a legacy host gets the questions of calls that ask at once, and a server gets the host's own error", async () => {
  const { sdk, call } = await (await start(WAYS[0], ALL)).join(ABLE);
  const both = await Promise.all([call("ask", { a: FORM }), call("ask", { b: FORM })]);
  expect(both).toEqual([{ a: { action: "accept" } }, { b: { action: "accept" } }]);
  sdk.setRequestHandler("sampling/createMessage", () => Promise.reject(new Error("The user said no")));
  const { content } = await sdk.callTool({ name: "ask", arguments: { a: sampling("May I?") } });
  expect(content[0].text).toContain("The user said no");
});

test("a question that a modern host has dropped does not take those of its later calls", async () => {
  const { sdk, call } = await (await start(WAYS[2], ALL)).join(ABLE);
  const dropped = await sdk.callTool({ name: "ask", arguments: { old: FORM } }, { allowInputRequired: true });
  expect(dropped.inputRequests).toBeDefined();
  expect(await call("ask", { a: ROOTS })).toEqual({ a: { roots: [{ uri: "file:///work" }] } });
  expect(await call("ask", { b: FORM })).toEqual({ b: { action: "accept" } });
});

test("the clock stops while a person is being asked", async () => {
  const { sdk, call } = await (await start(WAYS[0], { ...RULES, timeout_seconds: 0.5 })).join(ABLE);
  sdk.setRequestHandler(
    "elicitation/create",
    () => new Promise((resolve) => setTimeout(resolve, 600, { action: "decline" })),
  );
  expect(await call("ask", { a: FORM })).toEqual({ a: { action: "decline" } });
});

test("an error that sends the user to a page passes only where the policy allows pages", async () => {
  const [allowed, refused] = await Promise.all(
    [ALL, RULES].map(async (policy) => (await start(WAYS[0], policy)).join(ABLE)),
  );
  const elicitations = [{ ...PAGE.params, elicitationId: "1" }];
  await expect(allowed.call("page", { elicitations })).rejects.toMatchObject({ code: -32042, data: { elicitations } });
  const { content } = await refused.sdk.callTool({ name: "page", arguments: { elicitations } });
  expect(content[0].text).toContain("server_requests");
  expect(content[0].text).not.toContain("example.com");
});
