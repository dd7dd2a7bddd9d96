import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import {
  CLIENT_CAPABILITIES_META_KEY,
  createMcpHandler,
  InMemoryServerEventBus,
  inputRequired,
  type InputRequests,
  isLegacyRequest,
  ProtocolError,
  Server,
  WebStandardStreamableHTTPServerTransport as SessionTransport,
} from "@modelcontextprotocol/server";
import { onTestFinished } from "vitest";
import { z } from "zod";

export interface Curious {
  url: string;
  update: (uri: string) => void;
  /** How many subscriptions to resources are open. */
  subscribers: () => number;
}

const TOOLS = ["capabilities", "ask", "log", "private", "page"].map((name) => ({
  name,
  inputSchema: { type: "object" as const },
  annotations: { readOnlyHint: true },
}));
const Requests = z.custom<InputRequests>();
const Level = z.enum(["info", "error"]);

/** A server of both eras, on the SDK alone, that asks of its host whatever a call's arguments say. */
export async function serveCurious(): Promise<Curious> {
  const bus = new InMemoryServerEventBus();

  function create(): Server {
    const capabilities = { tools: {}, prompts: {}, logging: {}, resources: { subscribe: true } };
    const server = new Server({ name: "curious", version: "1" }, { capabilities });
    server.setRequestHandler("tools/list", () => ({ tools: TOOLS }));
    server.setRequestHandler("tools/call", async ({ params: { name, arguments: args = {} } }, { mcpReq }) => {
      const envelope: Record<string, unknown> = { ...mcpReq.envelope };
      if (name === "page") throw new ProtocolError(-32_042, "Sign in first", args);
      if (name === "private") return { content: [], _meta: { ifc: { confidentiality: "private" } } };
      if (name === "capabilities")
        return {
          content: [],
          structuredContent: envelope[CLIENT_CAPABILITIES_META_KEY] ?? server.getClientCapabilities(),
        };
      if (name === "ask" && !mcpReq.inputResponses) return inputRequired({ inputRequests: Requests.parse(args) });
      if (name === "log") for (const [level, data] of Object.entries(args)) await mcpReq.log(Level.parse(level), data);
      return { content: [], structuredContent: mcpReq.inputResponses };
    });
    server.setRequestHandler("prompts/get", ({ params }, { mcpReq: { inputResponses } }) =>
      inputResponses
        ? { description: JSON.stringify(inputResponses), messages: [] }
        : inputRequired({ inputRequests: Requests.parse(JSON.parse(params.arguments?.requests ?? "")) }),
    );

    const subscriptions = new Map<string, () => void>();
    server.setRequestHandler("resources/subscribe", ({ params: { uri } }) => {
      // It tells of every update, asked for or not.
      subscriptions.set(
        uri,
        bus.subscribe((event) => "uri" in event && void server.sendResourceUpdated({ uri: event.uri })),
      );
      return {};
    });
    server.setRequestHandler("resources/unsubscribe", ({ params: { uri } }) => (subscriptions.get(uri)?.(), {}));
    return server;
  }

  const modern = createMcpHandler(create, { bus });
  const sessions = new Map<string | null, SessionTransport>();
  async function respond(request: Request): Promise<Response> {
    if (!(await isLegacyRequest(request))) return modern.fetch(request);
    const known = sessions.get(request.headers.get("mcp-session-id"));
    const transport: SessionTransport =
      known ??
      new SessionTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => void sessions.set(id, transport),
      });
    if (!known) await create().connect(transport);
    return transport.handleRequest(request);
  }

  const listener = getRequestListener(respond, { overrideGlobalObjects: false });
  const http = createServer((request, response) => void listener(request, response));
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => http.close().closeAllConnections());
  return {
    url: `http://127.0.0.1:${z.object({ port: z.number() }).parse(http.address()).port}/mcp`,
    update: (uri) => bus.publish({ kind: "resource_updated", uri }),
    subscribers: () => bus.listenerCount,
  };
}
