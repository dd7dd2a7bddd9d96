import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { call, initialize, LIMIT, MALFORMED, modern, request, sized } from "../../test/raw.ts";
import { toy } from "../../test/toy.ts";
import { serveHttp } from "../index.ts";

const [service, other] = [toy(), toy("other")];
const server = await serveHttp({
  port: 0,
  allowedHosts: ["mcp.example"],
  open({ headers }) {
    const caller = headers.get("authorization");
    if (caller === "nobody") return new Response("Who?", { status: 401, headers: { "www-authenticate": "Bearer" } });
    if (caller === "trouble") throw new Error("a secret");
    return { caller: caller ?? "anyone", service: headers.has("x-other") ? other : service };
  },
});
afterAll(() => server.close());

const HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };

function begin(headers = {}, path = "/mcp", method = "POST") {
  const outgoing = httpRequest(new URL(path, server.url), { method, headers: { ...HEADERS, ...headers } });
  const reply = once(outgoing, "response").then(async ([response]) => {
    const body = await text(response);
    const json = /^(?:data: )?([{[].*)$/m.exec(body)?.[1];
    return { status: response.statusCode, headers: response.headers, body, json: json && JSON.parse(json) };
  });
  return { outgoing, reply };
}

function post(message, ...where) {
  const { outgoing, reply } = begin(...where);
  outgoing.end(typeof message === "object" && !Buffer.isBuffer(message) ? JSON.stringify(message) : message);
  return reply;
}

async function session(revision = "2025-11-25", headers = {}) {
  return { ...headers, "mcp-session-id": (await post(initialize(revision), headers)).headers["mcp-session-id"] };
}

const PING = request(1, "ping");

describe("the door", () => {
  test("is on loopback, at /mcp and /", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
    const replies = await Promise.all(["/mcp", "/", "/mcp?a=1", "/mcp/readonly"].map((path) => post(PING, {}, path)));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200, 404]);
  });

  test.each([
    [{ host: "localhost:1" }, 200],
    [{ host: "MCP.example" }, 200],
    [{ host: "192.0.2.1:8082" }, 200],
    [{ host: "rebound.example" }, 403],
    [{ origin: "http://localhost:6274" }, 200],
    [{ origin: "https://mcp.example" }, 200],
    [{ origin: "https://page.example" }, 403],
    [{ origin: "http://192.0.2.1" }, 403],
    [{ origin: "null" }, 403],
    [{ "content-type": "text/plain" }, 415],
  ])("answers the header %j with %i", async (headers, status) => {
    expect((await post(PING, headers)).status).toBe(status);
  });

  test("sends what `open` answers, and keeps what it throws to itself", async () => {
    expect(await post(PING, { authorization: "nobody" })).toMatchObject({
      status: 401,
      body: "Who?",
      headers: { "www-authenticate": "Bearer" },
    });
    const failed = await post(PING, { authorization: "trouble" });
    expect(failed.status).toBe(500);
    expect(failed.body).not.toContain("secret");
  });

  test("a busy port is an error", async () => {
    const port = Number(new URL(server.url).port);
    await expect(serveHttp({ port, open: () => new Response() })).rejects.toMatchObject({ code: "EADDRINUSE" });
  });
});

describe("bad input", () => {
  test.each(MALFORMED)("%s is refused by name", async (_what, message, id, code, words) => {
    expect(await post(message)).toMatchObject({
      status: 400,
      json: { id, error: { code, message: expect.stringMatching(words) } },
    });
  });

  test("a message at the limit is served", async () => {
    expect((await post(sized(1, LIMIT))).json).toHaveProperty("result");
  });

  test.each([
    ["declared", { "content-length": LIMIT + 1 }, "{"],
    ["streamed", {}, sized(1, LIMIT + 1)],
  ])("a %s byte more is refused before the body has ended", async (_how, headers, start) => {
    const { outgoing, reply } = begin(headers);
    outgoing.write(start);
    expect(await reply).toMatchObject({ status: 413, body: expect.stringContaining("16 MiB") });
    outgoing.on("error", () => {}).destroy();
    expect((await post(PING)).status).toBe(200);
  });

  test("in the modern era `initialize` is not found, while an unknown tool is an error in a 200", async () => {
    const headers = { "mcp-protocol-version": "2026-07-28", "mcp-method": "initialize" };
    expect((await post(request(1, "initialize", modern()), headers)).status).toBe(404);
    const naming = { ...headers, "mcp-method": "tools/call", "mcp-name": "nope" };
    expect(await post(call(1, "nope", {}, modern()), naming)).toMatchObject({
      status: 200,
      json: { error: { code: -32602 } },
    });
  });

  test("a modern request whose headers and body disagree is refused", async () => {
    const headers = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": "echo" };
    expect((await post(call(1, "echo", {}, modern()), headers)).status).toBe(200);
    expect(await post(call(1, "list", {}, modern()), headers)).toMatchObject({ json: { error: { code: -32020 } } });
  });
});

describe("legacy clients", () => {
  test.each([
    ["2024-11-05", false],
    ["2025-03-26", false],
    ["2025-06-18", true],
    ["2025-11-25", true],
  ])("revision %s gets structured output: %s, in a session or without", async (revision, structured) => {
    for (const headers of [await session(revision), { "mcp-protocol-version": revision }]) {
      expect("structuredContent" in (await post(call(1, "echo"), headers)).json.result).toBe(structured);
    }
  });

  test("outside a session they cannot be asked", async () => {
    expect((await post(call(1, "ask"))).json.result).toEqual({ content: [{ type: "text", text: '{"answer":null}' }] });
  });

  test("a session answers only to its caller, until it is deleted", async () => {
    const mine = await session("2025-11-25", { authorization: "me" });
    const theirs = { ...mine, authorization: "them" };
    expect((await post(PING, theirs)).status).toBe(404);
    expect((await post(undefined, theirs, "/mcp", "DELETE")).status).toBe(404);
    expect((await post(PING, mine)).status).toBe(200);
    expect((await post(undefined, mine, "/mcp", "DELETE")).status).toBe(200);
    expect((await post(PING, mine)).status).toBe(404);
  });

  test("each request in a session gets the service opened for it", async () => {
    await post(call(1, "echo", { mine: true }), { ...(await session()), "x-other": "1" });
    expect(other.calls).toMatchObject([{ arguments: { mine: true } }]);
  });

  test("cancelling a call ends its stream", async () => {
    const headers = await session();
    const reply = post(call(1, "wait"), headers);
    await once(service.events, "waiting");
    await post({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } }, headers);
    expect((await reply).json).toBeUndefined();
  });
});

describe.each(["application/json", "*/*", "Application/JSON; charset=utf-8"])("Accept: %s", (accept) => {
  const isJson = { status: 200, headers: { "content-type": "application/json" } };

  test("gets JSON in a session, outside one, and for a batch", async () => {
    expect(await post(initialize("2025-11-25"), { accept })).toMatchObject(isJson);
    for (const headers of [{ accept }, await session("2025-03-26", { accept })]) {
      const echoed = await post(call(1, "echo", { a: 1 }), headers);
      expect(echoed).toMatchObject(isJson);
      expect(JSON.parse(echoed.body).result.content[0].text).toBe('{"a":1}');
      expect(JSON.parse((await post([PING, call(2, "echo")], headers)).body)).toHaveLength(2);
    }
  });

  test("is never asked a question that could not reach it", async () => {
    const { headers } = await post(initialize("2025-11-25", { elicitation: {} }), { accept });
    const { json } = await post(call(1, "ask"), { accept, "mcp-session-id": headers["mcp-session-id"] });
    expect(json.result.structuredContent).toEqual({ answer: null });
  });
});

test("a type that cannot be served is still refused", async () => {
  expect((await post(PING, { accept: "text/html" })).status).toBe(406);
});
