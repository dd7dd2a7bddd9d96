import { fileURLToPath } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { guard } from "../harness/guard.ts";
import { scripted, TOOLS } from "./scripted.ts";

const OPEN = { rules: [{ tools: "*", policy_input_mode: "allow" }], resources: "**", prompts: "*" };
const REVIEWED = { rules: [{ tools: "*", policy_input_mode: "review_required" }] };
const ODD = { command: process.execPath, args: [fileURLToPath(new URL("odd-server.mjs", import.meta.url))] };
const EVENTS = { "content-type": "text/event-stream" };
const EMPTY = { content: [{ type: "text", text: "{}" }] };

const sent = (server, method) => server.received.filter(({ message }) => message.method === method);
const event = (message) => `data: ${JSON.stringify({ jsonrpc: "2.0", ...message })}\n\n`;

describe("a call whose answer is lost fails at once, and the next is served", () => {
  test.for([
    ["a stream that ends", (response) => response.writeHead(200, EVENTS).end(": bye\n\n")],
    ["a stream that is cut", (response) => response.writeHead(200, EVENTS).write(": hi\n\n", () => response.destroy())],
    ["a stream that cannot be resumed", (response) => response.writeHead(200, EVENTS).end("id: 1\ndata:\n\n")],
    ["no body", (response) => response.writeHead(202).end()],
    ["a web page", (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>")],
    ["a gateway's error", (response) => response.writeHead(502).end()],
  ])("%s", async ([, lose]) => {
    const server = await scripted({
      "tools/call": ({ message, response, reply }) =>
        message.params.arguments.lose ? lose(response) : reply({ result: EMPTY }),
    });
    const agent = await guard({ url: server.url }, OPEN);
    expect((await agent.fail("read", { lose: true })).code).toBe("unavailable");
    expect((await agent.fail("write", { lose: true })).code).toBe("outcome_unknown");
    await agent.call("read");
  });

  test("a line that cannot be read", async () => {
    const { sdk } = await guard(ODD, OPEN, { era: "legacy" });
    const say = (line, padding) => sdk.callTool({ name: "say", arguments: { say: line, padding } });
    const answer = (result) => `{"jsonrpc":"2.0","id":ID,"result":${result}}`;
    for (const [line, words, padding] of [
      [answer('{"content":['), "not valid JSON"],
      [answer("5"), "not a JSON-RPC 2.0 message"],
      [answer('{"content":5}'), "Invalid result"],
      [answer(`{"content":[],"structuredContent":{"a":${"[".repeat(9000)}${"]".repeat(9000)}}}`), "nested deeper"],
      [answer('{"content":[{"type":"text","text":"PADDING"}]}'), "16 MiB", 2 ** 24],
    ]) {
      expect(await say(line, padding)).toMatchObject({
        isError: true,
        content: [{ text: expect.stringContaining(words) }],
      });
    }
    const noise = 'Starting\n{"id":ID,"level":"info"}\n[]\n{"jsonrpc":"2.0","method":"notifications/message"}\n';
    expect(await say(noise + answer('{"content":[],"isError":false,"own":1}'))).toMatchObject({
      isError: false,
      own: 1,
    });
  });
});

test("a stream that says where to go on is resumed", async () => {
  const server = await scripted({
    "tools/call": ({ message, response }) =>
      response.writeHead(200, EVENTS).end(`id: ${message.id}\nretry: 1\ndata:\n\n`),
    GET: ({ request: { headers }, response }) =>
      headers["last-event-id"]
        ? response.writeHead(200, EVENTS).end(event({ id: Number(headers["last-event-id"]), result: EMPTY }))
        : response.writeHead(405).end(),
  });
  expect(await (await guard({ url: server.url }, OPEN)).call("write")).toEqual({});
});

test.for([404, 400])("a session that has expired with %i is replaced, with all that it knew", async (status) => {
  const server = await scripted({}, { tools: {}, logging: {}, resources: { subscribe: true } });
  const agent = await guard({ url: server.url }, OPEN, { client: "v1" });
  await agent.sdk.setLoggingLevel("error");
  await agent.sdk.subscribeResource({ uri: "note://a" });
  server.expire(status);
  server.received.length = 0;
  await Promise.all([agent.call("read"), agent.call("write")]);
  expect([sent(server, "initialize").length, sent(server, "tools/call").length]).toEqual([1, 2]);
  await expect
    .poll(() => [sent(server, "logging/setLevel").length, sent(server, "resources/subscribe").length])
    .toEqual([1, 1]);
});

test.for(["refuses the connection", 401, 429])("a write to a server that %s keeps its approval", async (way) => {
  let status = way;
  const server = await scripted({
    "tools/call": ({ response, reply }) => (status ? response.writeHead(status).end() : reply({ result: EMPTY })),
  });
  const agent = await guard({ url: server.url }, REVIEWED);
  const { approval_id } = await agent.fail("write");
  await agent.approvals.decide(approval_id, "approved", "maintainer");
  if (typeof way === "string") await server.stop();
  // The first call after a stop may meet a connection that is still thought to be open.
  if (typeof way === "string") await agent.sdk.listTools(undefined, { cacheMode: "bypass" }).catch(() => {});
  expect((await agent.fail("write")).code).toBe("unavailable");
  expect((await agent.approvals.require(approval_id)).state).toBe("approved");
  if (typeof way === "string") await server.restart();
  status = undefined;
  expect(await agent.call("write")).toEqual({});
});

test("a malformed tool, prompt or resource is named once, and the others are served", async () => {
  const server = await scripted(
    {
      "tools/list": ({ reply }) => reply({ result: { tools: [{ name: "bad", inputSchema: {} }, null, ...TOOLS] } }),
      "prompts/list": ({ reply }) => reply({ result: { prompts: [{ name: "odd", arguments: 1 }, { name: "good" }] } }),
      "resources/list": ({ reply }) =>
        reply({ result: { resources: [{ name: "lost" }, { name: "a", uri: "note://a" }] } }),
    },
    { tools: {}, prompts: {}, resources: {} },
  );
  const { sdk, tools, log } = await guard({ url: server.url }, OPEN);
  const lists = [tools, (await sdk.listPrompts()).prompts, (await sdk.listResources()).resources];
  expect(lists.flat().map(({ name }) => name)).toEqual(["read", "write", "good", "a"]);
  expect(log.map((line) => /^The server's (\w+ ".*?") is left out: /.exec(line)?.[1])).toEqual([
    'tool "bad"',
    'tool ""',
    'prompt "odd"',
    'resource "lost"',
  ]);
});

test("a list of many pages comes whole, also if its last cursor is null", async () => {
  const server = await scripted({
    "tools/list": ({ message, reply }) => {
      const page = Number(message.params?.cursor ?? 1);
      reply({ result: { tools: [{ ...TOOLS[0], name: `t${page}` }], nextCursor: page < 70 ? `${page + 1}` : null } });
    },
  });
  expect((await guard({ url: server.url }, OPEN)).tools).toHaveLength(70);
});

test("a list of tools that fails gives the server's own error, and resources are still served", async () => {
  let error;
  const contents = [{ uri: "note://a", text: "A" }];
  const server = await scripted(
    {
      "tools/list": ({ reply }) => reply(error ? { error } : { result: { tools: TOOLS } }),
      "resources/read": ({ reply }) => reply({ result: { contents } }),
    },
    { tools: {}, resources: {} },
  );
  const agent = await guard({ url: server.url }, OPEN, { client: "v1" });
  error = { code: -32050, message: "Busy", data: { wait: 7 } };
  await expect(agent.sdk.listTools()).rejects.toMatchObject({ code: -32050, data: { wait: 7 } });
  expect(await agent.sdk.readResource({ uri: "note://a" })).toEqual({ contents });
  expect((await agent.fail("write")).code).toBe("unavailable");
  error = undefined;
  expect(await agent.call("write")).toEqual({});
});

test("a star in a name matches a slash too, in a rule that allows and in one that blocks", async () => {
  const tools = ["files/read", "files/delete"].map((name) => ({ ...TOOLS[0], name }));
  const server = await scripted(
    {
      "tools/list": ({ reply }) => reply({ result: { tools } }),
      "prompts/list": ({ reply }) => reply({ result: { prompts: [{ name: "files/tidy" }] } }),
    },
    { tools: {}, prompts: {} },
  );
  const rules = [{ tools: "*delete", policy_input_mode: "block" }, ...OPEN.rules];
  const agent = await guard({ url: server.url }, { ...OPEN, rules });
  expect(await agent.call("files/read")).toEqual({});
  expect((await agent.fail("files/delete")).code).toBe("tool_blocked");
  expect((await agent.sdk.listPrompts()).prompts).toEqual([{ name: "files/tidy" }]);
});

describe.each(["v1", "v2"])("a %s host", (client) => {
  const capabilities = { tools: {}, prompts: {}, resources: {}, completions: {} };
  const requests = ({ sdk }, _meta) => [
    () => sdk.callTool({ name: "read", _meta }),
    () => sdk.callTool({ name: "write", _meta }),
    () => sdk.getPrompt({ name: "p", _meta }),
    () => sdk.readResource({ uri: "note://a", _meta }),
    () => sdk.complete({ ref: { type: "ref/prompt", name: "p" }, argument: { name: "a", value: "" }, _meta }),
  ];
  const failing = (error) =>
    Object.fromEntries(
      ["tools/call", "prompts/get", "resources/read", "completion/complete"].map((method) => [
        method,
        ({ reply }) => reply({ error }),
      ]),
    );

  test("gets the server's own error with its code and data, but no credential", async () => {
    const token = `ghp_${"a1".repeat(18)}`;
    const server = await scripted(
      failing({ code: -32050, message: "Over quota", data: { wait: 7, token } }),
      capabilities,
    );
    const agent = await guard({ url: server.url }, OPEN, { client });
    for (const request of [...requests(agent), ...requests(agent)])
      await expect(request()).rejects.toMatchObject({ code: -32050, data: { wait: 7, token: "[hubward:redacted]" } });
    expect(await agent.decisions()).toHaveLength(10);
  });

  test("has its `_meta` passed on, but for every key that a Hubward server trusts", async () => {
    const server = await scripted(failing({ code: 1, message: "Seen" }), capabilities);
    const agent = await guard({ url: server.url }, OPEN, { client });
    const own = { traceparent: "00-1", "example.com/job": { id: 1 } };
    const forged = { "hubward/relay": { approved: {} }, "hubward/canAsk": false, "Hubward/later": 1 };
    const before = server.received.length;
    for (const request of requests(agent, { ...own, ...forged })) await request().catch(() => {});
    expect(server.received.slice(before).map(({ message }) => message.params._meta)).toEqual(Array(5).fill(own));
  });
});

test("the code that the SDK would replace reaches the host, and an internal error leaves a write unknown", async () => {
  const server = await scripted({
    "tools/call": ({ message, reply }) =>
      reply({ error: { code: message.params.arguments.code, message: "No", data: { a: 1 } } }),
  });
  const agent = await guard({ url: server.url }, OPEN, { client: "v1" });
  for (const code of [-32002, -32603])
    await expect(agent.call("write", { code })).rejects.toMatchObject({ code, data: { a: 1 } });
  expect((await agent.fail("write", { code: -32603 })).code).toBe("outcome_unknown");
});

test("a big integer keeps its digits to and from a URL", async () => {
  const server = await scripted({
    "tools/call": ({ message, response }) =>
      response
        .writeHead(200, EVENTS)
        .end(
          event({ id: message.id, result: { content: [], structuredContent: { id: 0 } } }).replace(
            ":0}",
            ":9007199254740995}",
          ),
        ),
  });
  const { service } = await guard({ url: server.url }, OPEN);
  const result = await service.callTool({
    name: "read",
    arguments: { id: 9007199254740993n },
    signal: new AbortController().signal,
  });
  expect(result.structuredContent).toEqual({ id: 9007199254740995n });
  expect(sent(server, "tools/call")[0].raw).toContain('{"id":9007199254740993}');
});

test("the last notice of progress is not lost to an answer that comes with it", async () => {
  const server = await scripted({
    "tools/call": ({ message: { id, params }, response }) =>
      response
        .writeHead(200, EVENTS)
        .end(
          event({ method: "notifications/progress", params: { ...params._meta, progress: 1 } }) +
            event({ id, result: EMPTY }),
        ),
  });
  const { service } = await guard({ url: server.url }, OPEN);
  const onProgress = vi.fn();
  await service.callTool({ name: "read", arguments: {}, signal: new AbortController().signal, onProgress });
  expect(onProgress).toHaveBeenCalledWith({ progress: 1 });
});

test("a server that never answers is given up after an hour", async () => {
  let arrived;
  const arrival = new Promise((resolve) => (arrived = resolve));
  const server = await scripted({ "tools/call": arrived });
  const { service } = await guard({ url: server.url }, OPEN);
  const timers = vi.spyOn(globalThis, "setTimeout");
  const answer = service.callTool({ name: "read", arguments: {}, signal: new AbortController().signal });
  await arrival;
  const [ring] = timers.mock.calls.find(([, ms]) => ms === 3_600_000);
  timers.mockRestore();
  ring();
  expect((await answer).content[0].text).toContain("did not answer within 3600 seconds");
});

describe("an argument that the schema does not name", () => {
  const text = { type: "string" };
  const LIMITED = { argument_rules: [{ field: "path", forbidden_values: ["secret"] }] };
  test.for([
    [{}, {}, { any: { thing: [1] }, confirm: false }, true],
    [{}, LIMITED, { path: "a", other: 1 }, true],
    [{}, LIMITED, { path: "secret" }, false],
    [{}, LIMITED, { path: "a", PATH: "secret" }, false],
    [{ properties: { path: text } }, {}, { other: 1 }, true],
    [{ properties: { path: text } }, LIMITED, { file: "secret" }, false],
    [{ properties: { path: text }, additionalProperties: true }, LIMITED, { other: 1 }, true],
    [{ properties: { path: text }, additionalProperties: false }, {}, { other: 1 }, false],
    [{ patternProperties: { "^x-": text }, additionalProperties: false }, {}, { "x-a": "b" }, true],
    [{ properties: { pair: { prefixItems: [text], items: { enum: [1] } } } }, {}, { pair: ["a", 1] }, true],
    [{ properties: { size: { anyOf: [{ const: 1 }, { enum: [2] }] } } }, {}, { size: 1 }, true],
  ])("of %j, under %j, in %j, is passed on: %s", async ([schema, rule, args, isPassed]) => {
    const callTool = vi.fn(async () => EMPTY);
    const tools = [{ name: "put", inputSchema: { type: "object", ...schema } }];
    const agent = await guard(
      { info: { name: "any", version: "1" }, listTools: () => tools, callTool },
      { rules: [{ tools: "put", policy_input_mode: "allow", ...rule }] },
    );
    const { value } = await agent.attempt("put", args);
    expect([value.error?.code, callTool.mock.calls[0]?.[0].arguments]).toEqual(
      isPassed ? [undefined, args] : ["argument_rejected", undefined],
    );
  });
});
