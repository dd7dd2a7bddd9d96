import { randomUUID } from "node:crypto";
import {
  CLIENT_CAPABILITIES_META_KEY,
  type JSONRPCMessage,
  LOG_LEVEL_META_KEY,
  type McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type RequestOptions,
  type Server,
  type ServerContext,
  specTypeSchemas,
} from "@modelcontextprotocol/server";
import {
  ANSWER_MS,
  type Attachment,
  type ClientCapabilities,
  type Host,
  type InputRequest,
  type LoggingLevel,
  type Relay,
  validResponses,
} from "./host.ts";
import { isJsonOnly } from "./http/accept.ts";
import { explained } from "./library-errors.ts";
import { rewriteOutgoing } from "./outgoing.ts";
import { isModern } from "./revisions.ts";

export type HostOf = (context: ServerContext) => Host | undefined;

type Send = (request: InputRequest, options: RequestOptions) => Promise<unknown>;

export function capabilitiesOf(server: Server, context: ServerContext): ClientCapabilities {
  return (isModern(server) ? envelopeOf(context)[CLIENT_CAPABILITIES_META_KEY] : server.getClientCapabilities()) ?? {};
}

/** The SDK has checked these members, and leaves them out of its type. */
function envelopeOf({ mcpReq }: ServerContext): {
  [CLIENT_CAPABILITIES_META_KEY]?: ClientCapabilities;
  [LOG_LEVEL_META_KEY]?: LoggingLevel;
} {
  return mcpReq.envelope ?? {};
}

/** Serves what only a relay offers. Returns the way to each request's host. */
export function adaptRelay(shell: McpServer, relay: Relay): HostOf {
  const { server } = shell;
  /** Until a legacy client says otherwise, it gets what the server chooses to send. */
  let logLevel: LoggingLevel = "debug";
  let attachment: Attachment | undefined;
  const attached = (): Attachment =>
    (attachment ??= relay.attach({
      capabilities: server.getClientCapabilities() ?? {},
      logLevel,
      session: server,
      notify: (notification) => void server.notification(notification).catch(() => {}),
      ask: askBy((request, options) => server.request(request, options)),
    }));

  server.oninitialized = attached;
  server.onclose = () => attachment?.detach();
  server.setNotificationHandler("notifications/roots/list_changed", () => attached().rootsChanged());
  if (relay.offers.logging) {
    server.registerCapabilities({ logging: {} });
    server.setRequestHandler("logging/setLevel", ({ params }) =>
      done(attached().setLogLevel((logLevel = params.level))),
    );
  }
  if (relay.offers.subscriptions) {
    server.registerCapabilities({ resources: { subscribe: true } });
    server.setRequestHandler("resources/subscribe", ({ params: { uri } }) => done(attached().subscribe(uri), uri));
    server.setRequestHandler("resources/unsubscribe", ({ params: { uri } }) => done(attached().unsubscribe(uri), uri));
  }
  keepErrorCodes(shell);

  return (context) => {
    const { mcpReq, http } = context;
    const host: Host = {
      capabilities: capabilitiesOf(server, context),
      notify: (notification) => void mcpReq.notify(notification).catch(() => {}),
    };
    if (isModern(server)) return { ...host, logLevel: envelopeOf(context)[LOG_LEVEL_META_KEY] };
    const send: Send = (request, options) =>
      isJsonOnly(http?.req)
        ? Promise.reject(new Error("The host takes no event stream"))
        : mcpReq.send(request, options);
    return { ...host, logLevel, session: server, ask: askBy(send) };
  };
}

async function done(work: Promise<void>, uri?: string): Promise<Record<string, never>> {
  await explained(() => work, uri);
  return {};
}

function askBy(send: Send): Host["ask"] {
  return async (requests, signal) => {
    const asking = Object.entries(requests).map(
      async ([key, request]) => [key, await send(asLegacy(request), { signal, timeout: ANSWER_MS })] as const,
    );
    return validResponses(Object.fromEntries(await Promise.all(asking)));
  };
}

/** Only the legacy era gives a page's question an id. */
function asLegacy(request: InputRequest): InputRequest {
  if (request.method !== "elicitation/create" || request.params.mode !== "url") return request;
  return { ...request, params: { ...request.params, elicitationId: request.params.elicitationId ?? randomUUID() } };
}

/** The SDK replaces the code -32002 with the modern era's for a missing resource, whoever meant what by it. */
function keepErrorCodes(shell: McpServer): void {
  for (const method of ["tools/call", "prompts/get", "resources/read"] as const) {
    shell.server.use(method, async (request, context, next) => {
      try {
        return await next(request, context);
      } catch (error) {
        const isReplaced = error instanceof ProtocolError && error.code === Number(ProtocolErrorCode.ResourceNotFound);
        if (!isReplaced || (method === "resources/read" && isModern(shell.server))) throw error;
        throw new ProtocolError(error.code, error.message, error);
      }
    });
  }
  rewriteOutgoing(shell, (message): JSONRPCMessage => {
    const given = "error" in message && message.error.data;
    if (!(given instanceof ProtocolError)) return message;
    return { ...message, error: { code: given.code, message: given.message, data: given.data } };
  });
}

/** What a client declares in its first message, in either era. */
export function capabilitiesIn(message: JSONRPCMessage): ClientCapabilities | undefined {
  const params = "method" in message ? message.params : undefined;
  const declared = params?._meta?.[CLIENT_CAPABILITIES_META_KEY] ?? params?.capabilities;
  const checked = specTypeSchemas.ClientCapabilities["~standard"].validate(declared);
  return checked.issues ? undefined : checked.value;
}
