import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import type { JsonObject } from "@hubward/core/internal";
import { onTestFinished } from "vitest";
import { z } from "zod";

const Message = z.looseObject({
  id: z.union([z.string(), z.number()]).optional(),
  method: z.string().optional(),
  params: z.record(z.string(), z.unknown()).optional(),
});

export interface Exchange {
  message: z.infer<typeof Message>;
  /** The body as it came. */
  raw: string;
  request: IncomingMessage;
  response: ServerResponse;
  reply: (members: JsonObject) => void;
}

export interface Scripted {
  url: string;
  /** Every POST within a live session, and each handshake. */
  received: Exchange[];
  /** Forgets its sessions, and answers them with `status` from now on. */
  expire: (status: number) => void;
  stop: () => Promise<void>;
  restart: () => Promise<unknown>;
}

const anything = { type: "object" };
export const TOOLS = [
  { name: "read", inputSchema: anything, annotations: { readOnlyHint: true } },
  { name: "write", inputSchema: anything },
];

/** A legacy HTTP server that no SDK would let us write. `script` answers a method in its place, or `GET`. */
export async function scripted(
  script: Record<string, (exchange: Exchange) => unknown> = {},
  capabilities: JsonObject = { tools: {} },
): Promise<Scripted> {
  const received: Exchange[] = [];
  let [session, gone] = [1, 404];
  const usual: Record<string, JsonObject> = {
    initialize: { protocolVersion: "2025-11-25", capabilities, serverInfo: { name: "scripted", version: "1" } },
    "tools/list": { tools: TOOLS },
    "tools/call": { content: [{ type: "text", text: "{}" }] },
  };

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const raw = await text(request);
    const message = Message.parse(JSON.parse(raw || "{}"));
    const method = message.method ?? request.method ?? "";
    const reply = (members: JsonObject): void =>
      void response
        .writeHead(200, { "content-type": "application/json", "mcp-session-id": session })
        .end(JSON.stringify({ jsonrpc: "2.0", id: message.id, ...members }));
    const exchange = { message, raw, request, response, reply };
    if (method === "server/discover") return script[method] ? script[method](exchange) : response.writeHead(400).end();
    if (method !== "initialize" && request.headers["mcp-session-id"] !== String(session))
      return response.writeHead(gone).end("No valid session ID");
    if (request.method === "POST") received.push(exchange);
    if (script[method]) return script[method](exchange);
    if (message.id === undefined) return response.writeHead(request.method === "POST" ? 202 : 405).end();
    return reply({ result: usual[method] ?? {} });
  }

  const server = createServer((request, response) => void serve(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  async function stop(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }
  onTestFinished(stop);
  return {
    url: `http://127.0.0.1:${port}/mcp`,
    received,
    expire: (status) => void ([session, gone] = [session + 1, status]),
    stop,
    restart: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
}
