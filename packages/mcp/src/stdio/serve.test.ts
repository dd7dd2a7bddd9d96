import { once } from "node:events";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { describe, expect, onTestFinished, test } from "vitest";
import { call, initialize, LIMIT, MALFORMED, modern, nested, request, sized } from "../../test/raw.ts";
import { toy } from "../../test/toy.ts";
import { serveStdio } from "../index.ts";

function start() {
  const service = toy();
  const [input, output] = [new PassThrough(), new PassThrough()];
  const handle = serveStdio(service, input, output);
  onTestFinished(() => handle.close());
  const lines = createInterface(output)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  const send = (message) => {
    input.write(typeof message === "string" || Buffer.isBuffer(message) ? message : JSON.stringify(message));
    input.write("\n");
  };
  const ask = (message) => (send(message), next());
  return { service, input, handle, send, next, ask };
}

test.each([
  ["2024-11-05", false],
  ["2025-03-26", false],
  ["2025-06-18", true],
  ["2025-11-25", true],
])("revision %s gets structured output: %s", async (revision, structured) => {
  const { ask } = start();
  expect((await ask(initialize(revision))).result.protocolVersion).toBe(revision);
  expect("outputSchema" in (await ask(request(1, "tools/list"))).result.tools[0]).toBe(structured);
  expect((await ask(call(2, "echo", { a: 1 }))).result).toEqual({
    content: [{ type: "text", text: '{"a":1}' }],
    ...(structured && { structuredContent: { a: 1 } }),
  });
});

describe("questions", () => {
  test.each([
    [{}, true],
    [{ form: {} }, true],
    [{ url: {} }, false],
    [{ form: {}, url: {} }, true],
    [undefined, false],
  ])("elicitation %j can ask: %s", async (elicitation, canAsk) => {
    const [legacy, stateless] = [start(), start()];
    await legacy.ask(initialize("2025-11-25", { elicitation }));
    await legacy.ask(call(1, "echo"));
    await stateless.ask(call(1, "echo", {}, modern({ elicitation })));
    expect([...legacy.service.calls, ...stateless.service.calls]).toMatchObject([{ canAsk }, { canAsk }]);
  });

  test("a modern request's capabilities do not carry over to the next", async () => {
    const { ask } = start();
    expect((await ask(call(1, "ask", {}, modern({ elicitation: {} })))).result.resultType).toBe("input_required");
    expect((await ask(call(2, "ask", {}, modern()))).result.resultType).toBe("complete");
  });

  test.each(["made up", undefined])("an unasked answer with state %s is handed over as it came", async (state) => {
    const { ask, service } = start();
    const inputResponses = { question: { action: "accept" } };
    await ask(call(1, "ask", {}, { ...modern(), inputResponses, requestState: state }));
    expect(service.calls[0].answer).toEqual({ state, action: "accept", content: {} });
  });
});

describe("bad input", () => {
  test.each(MALFORMED)("%s is refused by name", async (_what, message, id, code, words) => {
    const { ask, service } = start();
    expect(await ask(message)).toEqual({ jsonrpc: "2.0", id, error: { code, message: expect.stringMatching(words) } });
    expect(await ask(initialize("2025-11-25"))).toHaveProperty("result");
    expect(service.calls).toEqual([]);
  });

  test("a message at either limit is served, and brackets in strings do not count", async () => {
    const { ask } = start();
    expect(await ask(nested(1, 64))).toHaveProperty("result");
    expect(await ask(sized(2, LIMIT))).toHaveProperty("result");
    expect(await ask(call(3, "echo", { a: "\\", b: `"${"[".repeat(100)}` }))).toHaveProperty("result");
  });

  test("one byte more is refused before its line has ended", async () => {
    const { input, next, ask } = start();
    input.write(sized(7, LIMIT + 1));
    expect(await next()).toMatchObject({ id: 7, error: { message: expect.stringContaining("16 MiB") } });
    input.write("the rest of the line\n");
    expect(await ask(request(8, "ping"))).toMatchObject({ id: 8, result: {} });
  });

  test("an id inside the arguments is not taken for the request's", async () => {
    const { ask } = start();
    const value = JSON.parse("[".repeat(70) + "]".repeat(70));
    const params = { name: "echo", arguments: { value, id: 9 } };
    expect(await ask({ jsonrpc: "2.0", method: "tools/call", params })).toMatchObject({ id: null });
  });

  test("a byte order mark, CRLF, blank lines and a character split between chunks do no harm", async () => {
    const { input, next } = start();
    for (const byte of Buffer.from(`\r\n\uFEFF${JSON.stringify(call(1, "echo", { a: "🙂" }))}\r\n`)) {
      input.write(Buffer.of(byte));
    }
    expect((await next()).result.content[0].text).toBe('{"a":"🙂"}');
  });
});

test("a batch is answered in one", async () => {
  const { ask } = start();
  await ask(initialize("2025-03-26"));
  const replies = await ask([call(1, "echo"), { jsonrpc: "2.0", method: "notifications/initialized" }, call(2, "no")]);
  expect(replies).toHaveLength(2);
  expect(replies.find(({ id }) => id === 1)).toHaveProperty("result");
  expect(replies.find(({ id }) => id === 2)).toHaveProperty("error");
});

describe("when the input ends", () => {
  test("a running call finishes and is answered, even without a final newline", async () => {
    const { input, service, handle, next } = start();
    let closed = false;
    void handle.closed.then(() => (closed = true));
    input.end(JSON.stringify(call(1, "wait")));
    await once(service.events, "waiting");
    await new Promise(setImmediate);
    expect(closed).toBe(false);
    service.events.emit("release");
    expect((await next()).result.content[0].text).toBe('{"waited":true}');
    await handle.closed;
  });

  test.each(["before", "after"])("a question asked %s that counts as cancelled", async (when) => {
    const { input, handle, ask, send, next } = start();
    await ask(initialize("2025-11-25", { elicitation: {} }));
    send(call(1, "ask"));
    if (when === "before") expect((await next()).method).toBe("elicitation/create");
    input.end();
    let reply = await next();
    while (reply.method) reply = await next();
    expect(reply.result.structuredContent.answer.action).toBe("cancel");
    await handle.closed;
  });

  test("neither a cancelled call nor a subscription is waited for", async () => {
    const { input, service, handle, send, ask } = start();
    await ask(request(1, "subscriptions/listen", { notifications: {}, ...modern() }));
    send(call(2, "wait", {}, modern()));
    await once(service.events, "waiting");
    send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 2 } });
    input.end();
    await handle.closed;
    expect(service.calls[0].signal.aborted).toBe(true);
  });
});

test("a client that stops reading ends the service", async () => {
  const [service, input, output] = [toy(), new PassThrough(), new PassThrough()];
  const { closed } = serveStdio(service, input, output);
  input.write(`${JSON.stringify(call(1, "wait"))}\n`);
  await once(service.events, "waiting");
  output.destroy(new Error("EPIPE"));
  await closed;
  expect(service.calls[0].signal.aborted).toBe(true);
});
