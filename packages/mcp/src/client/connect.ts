import { setTimeout as delay } from "node:timers/promises";
import type { Client } from "@modelcontextprotocol/client";
import type { ClientCapabilities, Host, Relay } from "../host.ts";
import type { Library } from "../library.ts";
import { NotSent } from "../not-sent.ts";
import type { CallToolResult, ListName, Progress, Service, Tool } from "../service.ts";
import { Attachments, keepListening } from "./attachments.ts";
import { FaithfulClient } from "./client.ts";
import { causeOf } from "./frames.ts";
import { type Era, shakeHands, type Target } from "./handshake.ts";
import { Hosts } from "./hosts.ts";
import { HttpTransport } from "./http.ts";
import { FRESH, libraryOf, type Send } from "./library.ts";
import { type Asker, hostFor } from "./questions.ts";
import { complete } from "./requests.ts";

export interface ConnectOptions {
  /** Shows the server's questions to the user. Without it, the server is told that nobody can be asked. */
  onQuestion?: Asker;
  /** For a relay: what its hosts can do, in place of what `onQuestion` implies. */
  capabilities?: ClientCapabilities;
  /** Hears that one of the server's lists has changed. */
  onChange?: (list: ListName) => void;
  /** Hears that the connection is of no more use, whoever ended it. */
  onClose?: () => void;
  /** Hears of what is left out because the server got it wrong, such as a malformed tool. */
  onWarning?: (message: string) => void;
  /** `auto`, the default, speaks the newest era that the server does. */
  era?: "auto" | Era;
  /** The `newestEra` of an earlier connection, which spares `auto` its probe. */
  expectedEra?: Era;
  /** How this client introduces itself. */
  info?: Service["info"];
  /** Gives up connecting. */
  signal?: AbortSignal;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Takes this call's questions in place of the connection's `onQuestion`; `false` if nobody can be asked. */
  onQuestion?: Asker | false;
  /** For a relay: whom the call is for. It takes all the server's requests, in place of `onQuestion`. */
  host?: Host;
  onProgress?: (progress: Progress) => void;
  meta?: Record<string, unknown>;
}

export interface Connection {
  /** How the server introduced itself. */
  info: Service["info"] | undefined;
  instructions: string | undefined;
  /** The era that is spoken, and the newest that the server has shown it knows. */
  era: Era;
  newestEra: Era;
  /** Those among its capabilities, each with its settings. */
  extensions: Record<string, unknown>;
  /** The server's resources, prompts and completions. */
  library: Library;
  relay: Relay;
  /** Every page of them. */
  listTools(host?: Host): Promise<Tool[]>;
  /** Waits for as long as it takes, since a person may be deciding; pass `signal` to set a limit. */
  callTool(name: string, args?: Record<string, unknown>, options?: CallOptions): Promise<CallToolResult>;
  /** Settles when no request is running. */
  idle(): Promise<void>;
  close(): Promise<void>;
}

const LISTS: ListName[] = ["tools", "resources", "prompts"];
const ACKNOWLEDGE_MS = 1000;

export async function connect(target: Target, options: ConnectOptions = {}): Promise<Connection> {
  const { info = { name: "hubward", version: "unknown" }, onChange, onWarning = () => {} } = options;
  const fallback = hostFor(options.onQuestion);
  const { capabilities = fallback.capabilities } = options;
  const { client, hosts, transport, explain } = await shakeHands(target, options, (versionNegotiation) => {
    const made = new FaithfulClient(info, { capabilities, versionNegotiation }, onWarning);
    return { client: made, hosts: new Hosts(made, capabilities, fallback) };
  });
  const rethrow = (error: unknown): never => {
    throw explain(causeOf(error));
  };
  const attachments = new Attachments(client, hosts, rethrow);
  const announceAll = (): void =>
    LISTS.filter((list) => client.getServerCapabilities()?.[list]).forEach((list) => onChange?.(list));

  client.onclose = options.onClose;
  if (transport instanceof HttpTransport) transport.onrenew = () => (attachments.restore(), announceAll());
  if (onChange) await listen(client, onChange, announceAll);

  const send: Send = async ({ host = hostFor(false), ...sent }, attempt) => {
    if (!client.transport || sent.signal?.aborted) rethrow(new NotSent("Not connected"));
    const preparing = attachments.prepareFor(host);
    if (preparing) await preparing;
    return complete(client, hosts, { ...sent, host }, attempt).catch(rethrow);
  };
  const era = client.getProtocolEra() === "modern" ? "modern" : "legacy";
  let listed = new Map<string, Tool>();
  return {
    info: client.getServerVersion(),
    instructions: client.getInstructions(),
    era,
    newestEra: client.answeredProbeLate ? "modern" : era,
    extensions: client.getServerCapabilities()?.extensions ?? {},
    library: libraryOf(client, send),
    relay: attachments,
    async listTools(host = { ...fallback, capabilities }) {
      const { tools } = await send({ host }, (params) => client.listTools(params, FRESH));
      listed = new Map(tools.map((tool) => [tool.name, tool]));
      return tools;
    },
    callTool(name, args = {}, { onQuestion, host, signal = new AbortController().signal, ...sent } = {}) {
      // The SDK needs the input schema to fill in HTTP headers, and searches it on every call. Given the output schema,
      // it would throw away a result that does not match, after the write has happened.
      const inputSchema = "url" in target ? listed.get(name)?.inputSchema : { type: "object" as const };
      const toolDefinition = inputSchema && { name, inputSchema };
      return send(
        { ...sent, signal, host: host ?? (onQuestion === undefined ? fallback : hostFor(onQuestion)) },
        (added, sending) => client.callTool({ name, arguments: args, ...added }, { ...sending, toolDefinition }),
      );
    },
    idle: () => hosts.idle(),
    close: () => client.close(),
  };
}

async function listen(client: Client, onChange: (list: ListName) => void, onGap: () => void): Promise<void> {
  const changing = LISTS.filter((list) => client.getServerCapabilities()?.[list]?.listChanged);
  for (const list of LISTS) client.setNotificationHandler(`notifications/${list}/list_changed`, () => onChange(list));
  if (client.getProtocolEra() !== "modern" || changing.length === 0) return;
  const filter = Object.fromEntries(changing.map((list) => [`${list}ListChanged`, true]));
  // Some servers never acknowledge, and are still of use.
  await Promise.race([
    keepListening(client, filter, undefined, onGap).catch(() => {}),
    delay(ACKNOWLEDGE_MS, undefined, { ref: false }),
  ]);
}
