import { once } from "node:events";
import { describe, expect, test, vi } from "vitest";
import { connectTo, SDKS } from "../test/clients.ts";
import { ASK, toy } from "../test/toy.ts";

async function open(sdk, transport, onQuestion?) {
  const service = toy();
  const client = await connectTo(service, sdk, transport, onQuestion);
  const { tools } = await client.listTools();
  const call = (name, args = {}, options = {}) =>
    sdk === "1"
      ? client.callTool({ name, arguments: args }, undefined, options)
      : client.callTool({ name, arguments: args }, options);
  return { service, client, tools, call };
}

describe.each(["stdio", "HTTP"])("over %s", (transport) => {
  describe.each(SDKS)("SDK %s", (sdk) => {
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
