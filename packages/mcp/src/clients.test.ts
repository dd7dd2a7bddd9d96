import { once } from "node:events";
import { PassThrough } from "node:stream";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { StdioServerTransport as LineTransport } from "@modelcontextprotocol/server/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ASK, toy } from "../test/toy.ts";
import { serveHttp, serveStdio } from "./index.ts";

const INFO = { name: "test", version: "1" };

async function open(sdk, transport, onQuestion?) {
  const service = toy();
  const capabilities = onQuestion ? { elicitation: {} } : {};
  const mode = sdk === "2 modern" ? { pin: "2026-07-28" } : "legacy";
  const v1 = sdk === "1";
  const client = v1
    ? new ClientV1(INFO, { capabilities })
    : new Client(INFO, { capabilities, versionNegotiation: { mode } });
  if (onQuestion) client.setRequestHandler(v1 ? ElicitRequestSchema : "elicitation/create", onQuestion);

  if (transport === "stdio") {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const server = serveStdio(service, input, output);
    onTestFinished(() => server.close());
    await client.connect(new LineTransport(output, input, { maxBufferSize: Infinity }));
  } else {
    const server = await serveHttp({ port: 0, open: () => ({ caller: "caller", service }) });
    onTestFinished(() => server.close());
    await client.connect(new (v1 ? HttpV1 : StreamableHTTPClientTransport)(new URL(server.url)));
  }
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();
  const call = (name, args = {}, options = {}) =>
    v1
      ? client.callTool({ name, arguments: args }, undefined, options)
      : client.callTool({ name, arguments: args }, options);
  return { service, client, tools, call };
}

describe.each(["stdio", "HTTP"])("over %s", (transport) => {
  describe.each(["1", "2 legacy", "2 modern"])("SDK %s", (sdk) => {
    test("introduces the service, lists its tools and calls one", async () => {
      const { client, tools, call } = await open(sdk, transport);
      expect(client.getServerVersion()).toMatchObject({ name: "toy" });
      expect(client.getInstructions()).toBe("Play.");
      expect(tools.map(({ name }) => name)).toEqual(["echo", "list", "ask", "wait"]);
      expect((await call("echo", { text: "é🙂\n" })).structuredContent).toEqual({ text: "é🙂\n" });
    });

    test("gets a non-object root only in the modern era", async () => {
      const { tools, call } = await open(sdk, transport);
      const { structuredContent, content } = await call("list");
      expect([tools[1].outputSchema, structuredContent, content]).toEqual(
        sdk === "2 modern"
          ? [{ type: "array" }, [1, 2], []]
          : [undefined, undefined, [{ type: "text", text: "[1,2]" }]],
      );
    });

    test("gets a protocol error for an unknown tool", async () => {
      const { call } = await open(sdk, transport);
      await expect(call("nope")).rejects.toMatchObject({ code: -32602, message: expect.stringContaining("nope") });
    });

    test.each([{ action: "accept", content: { name: "acme/app" } }, { action: "decline" }, { action: "cancel" }])(
      "is asked, and answers $action",
      async (reply) => {
        const onQuestion = vi.fn(() => reply);
        const { call } = await open(sdk, transport, onQuestion);
        expect((await call("ask")).structuredContent).toEqual({ answer: { state: "handle", content: {}, ...reply } });
        expect(onQuestion).toHaveBeenCalledOnce();
        expect(onQuestion.mock.calls[0][0].params).toMatchObject({
          message: ASK.message,
          requestedSchema: { properties: ASK.fields, required: ASK.required },
        });
      },
    );

    test("is not asked without the capability", async () => {
      const { service, call } = await open(sdk, transport);
      await call("ask");
      expect(service.calls).toMatchObject([{ canAsk: false, answer: undefined }]);
    });

    test("cancels a running call", async () => {
      const { service, call } = await open(sdk, transport);
      const controller = new AbortController();
      service.events.once("waiting", () => controller.abort("enough"));
      const aborted = once(service.events, "aborted");
      await expect(call("wait", {}, { signal: controller.signal })).rejects.toThrow("enough");
      await aborted;
    });

    test("is told that a message is too large, and carries on", async () => {
      const { service, call } = await open(sdk, transport);
      await expect(call("echo", { pad: "x".repeat(17 * 1024 * 1024) })).rejects.toThrow("limit of 16 MiB");
      await call("echo");
      expect(service.calls).toHaveLength(1);
    });
  });
});
