import { once } from "node:events";
import { createServer } from "node:http";
import { isIPv6 } from "node:net";
import type { Readable } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { NamedCall } from "@hubward/core/internal";
import { createMcpHandler, isLegacyRequest, type McpServer, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { adapt, adaptConnection } from "../adapter.ts";
import { maskBigIntegers, unmaskBigIntegers } from "../big-integers.ts";
import { isListen } from "../listening.ts";
import { isRequest, MAX_MESSAGE_BYTES, readMessage, Refusal, tooLarge, toolCallIn } from "../message.ts";
import { rewriteOutgoing } from "../outgoing.ts";
import type { Service } from "../service.ts";
import { asJsonOnly, toJsonResponse } from "./accept.ts";
import { preflight, withCors } from "./cors.ts";
import { findForeign } from "./guard.ts";
import { Listeners } from "./listeners.ts";
import { httpRefusal } from "./refusal.ts";
import { type Body, Sessions } from "./sessions.ts";

export interface Opened {
  /** Who is calling. A session answers only to the caller that started it. */
  caller: string;
  service: Service;
  /** Sees each tool call of the request. A `Response` is sent instead of making any. */
  beforeCall?(call: NamedCall): Promise<Response | undefined>;
}

export interface HttpOptions {
  /** The address to listen on; 127.0.0.1 by default. */
  host?: string;
  /** 0 takes any free port. */
  port: number;
  /** Names that `Host` and `Origin` may carry, beside loopback's. */
  allowedHosts?: string[];
  /** Leaves it to `open` to refuse paths. Otherwise only `/` and `/mcp` are served. */
  anyPath?: boolean;
  /** What is served beside MCP. It meets the same check of `Host` and `Origin`. */
  routes?: Hono;
  /** Runs for every request to MCP, before its body is read. A `Response` is sent as it is. */
  open(request: Request): Opened | Response | Promise<Opened | Response>;
}

export interface HttpHandle {
  /** The MCP endpoint, ending in `/mcp`. */
  url: string;
  /** Stops now, aborting the calls that are running. */
  close(): Promise<void>;
}

/** A request fails if its socket is closed as it is sent, so a client or a load balancer must be the one to close it. */
const KEEP_ALIVE_MS = 75_000;
const PATHS = new Set(["/", "/mcp", "/mcp/"]);

export async function serveHttp(options: HttpOptions): Promise<HttpHandle> {
  const { host = "127.0.0.1", port, allowedHosts = [] } = options;
  const services = new WeakMap<Request, Service>();
  const serviceOf = (request: Request | undefined): Service => {
    const service = request && services.get(request);
    if (service === undefined) throw new Error("The SDK passed on a request that was never opened");
    return service;
  };
  const stateless = createMcpHandler(async ({ requestInfo }) => {
    const service = serviceOf(requestInfo);
    const shell = masking(adapt(service));
    const isCall = requestInfo?.headers.get("mcp-method") === "tools/call";
    const tool = isCall ? await service.findTool?.(requestInfo.headers.get("mcp-name") ?? "") : undefined;
    // The SDK checks `Mcp-Param-*` headers against the body, but only for the tools of its own registry.
    if (tool) shell.toolInputSchemaJson = () => tool.inputSchema;
    return shell;
  });
  const sessions = new Sessions();
  const listeners = new Listeners();

  const app = new Hono<{ Bindings: { body: Readable } }>()
    .route("/", options.routes ?? new Hono())
    .all("*", async ({ req: { raw: request }, env }) =>
      withCors(request, request.method === "OPTIONS" ? preflight(request) : await answer(request, env.body)),
    )
    .onError(() => refuse(500, new Refusal(ProtocolErrorCode.InternalError, "Internal server error")));

  async function respond(request: Request, body: Readable): Promise<Response> {
    const foreign = findForeign(request.headers, [host, ...allowedHosts]);
    if (foreign) return httpRefusal(403, foreign);
    return app.fetch(request, { body });
  }

  async function answer(request: Request, body: Readable): Promise<Response> {
    if (!options.anyPath && !PATHS.has(new URL(request.url).pathname)) return httpRefusal(404, "MCP is served at /mcp");

    const opened = await options.open(request);
    if (opened instanceof Response) return opened;

    const bytes = request.method === "POST" ? await readBody(request, body) : undefined;
    if (bytes instanceof Refusal) return refuse(413, bytes);
    const parsedBody = bytes && readMessage(bytes);
    if (parsedBody instanceof Refusal) return refuse(400, parsedBody);
    for (const message of [parsedBody ?? []].flat()) {
      const call = toolCallIn(message);
      const stopped = call && (await opened.beforeCall?.(call));
      if (stopped) return stopped;
    }

    if (parsedBody && !Array.isArray(parsedBody) && isRequest(parsedBody) && isListen(parsedBody))
      return listeners.serve(opened.service, request, parsedBody);
    const jsonOnly = asJsonOnly(request);
    const response = unmaskBigIntegers(await route(jsonOnly ?? request, opened, parsedBody));
    return jsonOnly ? toJsonResponse(response, Array.isArray(parsedBody)) : response;
  }

  async function route(request: Request, opened: Opened, parsedBody: Body): Promise<Response> {
    services.set(request, opened.service);
    const session = request.headers.get("mcp-session-id");
    const initializes = parsedBody && "method" in parsedBody && parsedBody.method === "initialize";
    if ((initializes || session) && (await isLegacyRequest(request, parsedBody))) {
      return initializes || !session
        ? sessions.start(opened.caller, masking(adaptConnection(opened.service, serviceOf)), request, parsedBody)
        : sessions.continue(opened.caller, session, request, parsedBody);
    }
    return stateless.fetch(request, { parsedBody });
  }

  const listener = getRequestListener((request, { incoming }) => respond(request, incoming), {
    overrideGlobalObjects: false,
  });
  const server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    (incoming, outgoing) => void listener(incoming, outgoing),
  );
  await once(server.listen(port, host), "listening");
  const address = server.address();

  return {
    url: `http://${nameToDial(host)}:${typeof address === "object" ? address?.port : port}/mcp`,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      sessions.close();
      await listeners.close();
      await stateless.close();
      server.closeAllConnections();
      await closed;
    },
  };
}

function masking(shell: McpServer): McpServer {
  return rewriteOutgoing(shell, maskBigIntegers);
}

function refuse(status: number, refusal: Refusal): Response {
  return Response.json(refusal, { status });
}

async function readBody({ headers }: Request, body: Readable): Promise<Buffer | Refusal> {
  if (Number(headers.get("content-length")) > MAX_MESSAGE_BYTES) return tooLarge();
  const chunks: Buffer[] = [];
  let size = 0;
  // Leaving the loop must not close the socket, which still has the refusal to carry.
  const stream: AsyncIterable<Buffer> = body.iterator({ destroyOnReturn: false });
  for await (const chunk of stream) {
    if ((size += chunk.length) > MAX_MESSAGE_BYTES) return tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function nameToDial(host: string): string {
  if (host === "0.0.0.0" || host === "::") return "127.0.0.1";
  return isIPv6(host) ? `[${host}]` : host;
}
