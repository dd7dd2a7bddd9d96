import { setTimeout as delay } from "node:timers/promises";
import {
  Client,
  InMemoryTransport,
  SdkHttpError,
  StreamableHTTPClientTransport,
  type Transport,
  type VersionNegotiationOptions,
} from "@modelcontextprotocol/client";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { adaptConnection } from "../adapter.ts";
import type { Library } from "../library.ts";
import { MODERN_REVISION } from "../revisions.ts";
import type { CallToolResult, ListName, Progress, Service, Tool } from "../service.ts";
import { ChildTransport, type Command } from "./child.ts";
import { explainChild, explainHttp } from "./explain.ts";
import { libraryOf } from "./library.ts";
import { type Asker, Questions } from "./questions.ts";

/** A command to start, a Streamable HTTP endpoint, or a service in this process. */
export type Target = Command | { url: string; headers?: Record<string, string> } | { service: Service };

export interface ConnectOptions {
  /** Shows the server's questions to the user. Without it, the server is told that nobody can be asked. */
  onQuestion?: Asker;
  /** Hears that one of the server's lists has changed. */
  onChange?: (list: ListName) => void;
  /** Hears that the connection is of no more use, whoever ended it. */
  onClose?: () => void;
  /** `auto`, the default, speaks the newest era that the server does. */
  era?: "auto" | "legacy" | "modern";
  /** How this client introduces itself. */
  info?: Service["info"];
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Takes this call's questions in place of the connection's `onQuestion`; `false` if nobody can be asked. */
  onQuestion?: Asker | false;
  onProgress?: (progress: Progress) => void;
  meta?: Record<string, unknown>;
}

export interface Connection {
  /** How the server introduced itself. */
  info: Service["info"] | undefined;
  instructions: string | undefined;
  /** Those among its capabilities, each with its settings. */
  extensions: Record<string, unknown>;
  /** The server's resources, prompts and completions. */
  library: Library;
  /** Every page of them. */
  listTools(): Promise<Tool[]>;
  /** Waits for as long as it takes, since a person may be deciding; pass `signal` to set a limit. */
  callTool(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<CallToolResult>;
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

const LISTS: ListName[] = ["tools", "resources", "prompts"];
const ACKNOWLEDGE_MS = 1000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export async function connect(target: Target, options: ConnectOptions = {}): Promise<Connection> {
  const link = linkTo(target);
  const client = createClient(options);
  const questions = new Questions(client, options.onQuestion);
  try {
    await client.connect(link.transport);
  } catch (error) {
    await link.transport.close();
    // Some legacy servers exit on any request before `initialize`, and so on the probe for the modern era.
    const probed = link.transport instanceof ChildTransport && link.transport.pid && (options.era ?? "auto") === "auto";
    if (probed) return connect(target, { ...options, era: "legacy" });
    throw link.explain(error);
  }

  client.onclose = options.onClose;
  if (options.onChange) await listen(client, options.onChange);

  const rethrow = (error: unknown): never => {
    // The server has forgotten the session, as it does when it restarts.
    if (error instanceof SdkHttpError && error.data.status === 404) void client.close();
    throw link.explain(error);
  };
  let listed = new Map<string, Tool>();
  return {
    info: client.getServerVersion(),
    instructions: client.getInstructions(),
    extensions: client.getServerCapabilities()?.extensions ?? {},
    library: libraryOf(client, (request) => questions.during(false, request).catch(rethrow)),
    async listTools() {
      const { tools } = await client.listTools(undefined, { cacheMode: "bypass" }).catch(rethrow);
      listed = new Map(tools.map((tool) => [tool.name, tool]));
      return tools;
    },
    callTool(name, args = {}, { signal, meta, onProgress, onQuestion = options.onQuestion ?? false } = {}) {
      // The SDK needs the input schema to fill in HTTP headers, and searches it on every call. Given the output schema,
      // it would throw away a result that does not match, after the write has happened.
      const inputSchema = "url" in target ? listed.get(name)?.inputSchema : { type: "object" as const };
      const toolDefinition = inputSchema && { name, inputSchema };
      const sending = { signal, toolDefinition, onprogress: onProgress, timeout: LONGEST_TIMER_MS };
      return questions.call({ name, arguments: args, _meta: meta }, sending, onQuestion).catch(rethrow);
    },
    async close() {
      await link.leave?.();
      await client.close();
    },
  };
}

function createClient({ onQuestion, era = "auto", info }: ConnectOptions): Client {
  return new Client(info ?? { name: "hubward", version: "unknown" }, {
    capabilities: onQuestion ? { elicitation: { form: {} } } : {},
    versionNegotiation: NEGOTIATION[era],
  });
}

async function listen(client: Client, onChange: (list: ListName) => void): Promise<void> {
  const changing = LISTS.filter((list) => client.getServerCapabilities()?.[list]?.listChanged);
  for (const list of LISTS) client.setNotificationHandler(`notifications/${list}/list_changed`, () => onChange(list));
  if (client.getProtocolEra() !== "modern" || changing.length === 0) return;
  const filter = Object.fromEntries(changing.map((list) => [`${list}ListChanged`, true]));
  // Some servers never acknowledge, and are still of use.
  await Promise.race([client.listen(filter).catch(() => {}), delay(ACKNOWLEDGE_MS, undefined, { ref: false })]);
}

function linkTo(target: Target): Link {
  if ("service" in target) {
    const [near, far] = InMemoryTransport.createLinkedPair();
    serveConnection(() => adaptConnection(target.service), { transport: far });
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
