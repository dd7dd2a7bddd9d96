import {
  Client,
  type ElicitResult,
  InMemoryTransport,
  StreamableHTTPClientTransport,
  type Transport,
  type VersionNegotiationOptions,
} from "@modelcontextprotocol/client";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { adapt } from "../adapter.ts";
import { MODERN_REVISION } from "../revisions.ts";
import type { CallToolResult, Question, Service, Tool } from "../service.ts";
import { ChildTransport, type Command } from "./child.ts";
import { explainChild, explainHttp } from "./explain.ts";

/** A command to start, a Streamable HTTP endpoint, or a service in this process. */
export type Target = Command | { url: string; headers?: Record<string, string> } | { service: Service };

export type Reply = Pick<ElicitResult, "action" | "content">;

export interface ConnectOptions {
  /** Shows the server's question to the user. Without it, the server is told that nobody can be asked. */
  onQuestion?: (ask: Question["ask"], signal: AbortSignal) => Reply | Promise<Reply>;
  /** `auto`, the default, speaks the newest era that the server does. */
  era?: "auto" | "legacy" | "modern";
  /** How this client introduces itself. */
  info?: Service["info"];
}

export interface Connection {
  /** Every page of them. */
  listTools(): Promise<Tool[]>;
  /** Waits for as long as it takes, since a person may be deciding; pass `signal` to set a limit. */
  callTool(name: string, args?: Record<string, unknown>, options?: { signal?: AbortSignal }): Promise<CallToolResult>;
  close(): Promise<void>;
}

/** The way to one target. */
interface Link {
  transport: Transport;
  /** `error` in the words of this kind of target. */
  explain(error: unknown): unknown;
  /** Says goodbye while the transport is still open. */
  leave?(): Promise<void>;
}

const NEGOTIATION: Record<NonNullable<ConnectOptions["era"]>, VersionNegotiationOptions> = {
  auto: { mode: "auto", probe: { timeoutMs: 10_000 } },
  legacy: { mode: "legacy" },
  modern: { mode: { pin: MODERN_REVISION } },
};

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export async function connect(target: Target, options: ConnectOptions = {}): Promise<Connection> {
  const link = linkTo(target);
  const client = createClient(options);
  try {
    await client.connect(link.transport);
  } catch (error) {
    await link.transport.close();
    // Some legacy servers exit on any request before `initialize`, and so on the probe for the modern era.
    const probed = link.transport instanceof ChildTransport && link.transport.pid && (options.era ?? "auto") === "auto";
    if (probed) return connect(target, { ...options, era: "legacy" });
    throw link.explain(error);
  }

  const rethrow = (error: unknown): never => {
    throw link.explain(error);
  };
  let listed: Tool[] = [];
  return {
    async listTools() {
      ({ tools: listed } = await client.listTools().catch(rethrow));
      return listed;
    },
    callTool(name, args = {}, { signal } = {}) {
      // The SDK needs the input schema to fill in headers. Given the output schema, it would throw away a result that
      // does not match, after the write has happened.
      const { inputSchema } = listed.find((tool) => tool.name === name) ?? {};
      const toolDefinition = inputSchema && { name, inputSchema };
      return client
        .callTool({ name, arguments: args }, { signal, toolDefinition, timeout: LONGEST_TIMER_MS })
        .catch(rethrow);
    },
    async close() {
      await link.leave?.();
      await client.close();
    },
  };
}

function createClient({ onQuestion, era = "auto", info }: ConnectOptions): Client {
  const client = new Client(info ?? { name: "hubward", version: "unknown" }, {
    capabilities: onQuestion ? { elicitation: { form: {} } } : {},
    versionNegotiation: NEGOTIATION[era],
  });
  if (onQuestion) {
    client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) => {
      if (params.mode === "url") return { action: "decline" };
      const { properties: fields, required } = params.requestedSchema;
      return onQuestion({ message: params.message, fields, ...(required && { required }) }, mcpReq.signal);
    });
  }
  return client;
}

function linkTo(target: Target): Link {
  if ("service" in target) {
    const [near, far] = InMemoryTransport.createLinkedPair();
    serveConnection(() => adapt(target.service), { transport: far });
    return { transport: near, explain: (error) => error };
  }
  if ("url" in target) {
    const url = new URL(target.url);
    const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers: target.headers } });
    return {
      transport,
      explain: (error) => explainHttp(url, error),
      // A server that has gone keeps no session either.
      leave: () => transport.terminateSession().catch(() => {}),
    };
  }
  const transport = new ChildTransport(target);
  return { transport, explain: (error) => explainChild(target, transport, error) };
}
