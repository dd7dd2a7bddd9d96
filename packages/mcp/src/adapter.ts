import {
  DEFAULT_NEGOTIATED_PROTOCOL_VERSION,
  McpServer,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { showsApps, withView } from "./apps.ts";
import { answerIn, askInMidCall, toInputRequired } from "./asking.ts";
import { adaptRelay, capabilitiesOf } from "./host-adapter.ts";
import { showsForms } from "./host.ts";
import { isJsonOnly } from "./http/accept.ts";
import { adaptLibrary } from "./library-adapter.ts";
import type { Sent } from "./library.ts";
import { isModern, MODERN_REVISION } from "./revisions.ts";
import { type Service, type ToolCall, UnknownTool } from "./service.ts";
import { resultFor, toolFor } from "./structured-output.ts";

/** Enough for a login, a proxy and the server behind it to ask in turn. */
const MAX_QUESTIONS = 8;

/**
 * An SDK server for one connection, session or request: the SDK forbids sharing one. In a session each HTTP request
 * may open a service of its own, which `serviceOf` finds.
 */
export function adapt(service: Service, serviceOf?: (request: Request) => Service): McpServer {
  const shell = new McpServer(service.info, { instructions: service.instructions });
  const { server } = shell;
  const current = ({ http }: ServerContext): Service => (http?.req && serviceOf?.(http.req)) ?? service;

  // Declared after construction, or the shell would install handlers for a tool registry of its own.
  server.registerCapabilities({
    tools: listCapability(service),
    ...(service.extensions && { extensions: service.extensions }),
  });

  const hostOf = service.relay && adaptRelay(shell, service.relay);
  const sent = (context: ServerContext): Sent => ({
    signal: context.mcpReq.signal,
    answer: answerIn(context, hostOf !== undefined),
    meta: context.mcpReq._meta,
    onProgress: progressReporter(context),
    host: hostOf?.(context),
  });

  server.setRequestHandler("tools/list", async (_request, context) => {
    const revision = revisionOf(server, context);
    const views = showsApps(capabilitiesOf(server, context)) ? current(context).views : undefined;
    const tools = await current(context).listTools(hostOf?.(context));
    return { tools: tools.map((tool) => withView(toolFor(revision, tool), views?.get(tool.name))) };
  });

  server.setRequestHandler("tools/call", async ({ params }, context) => {
    try {
      const call: ToolCall = {
        name: params.name,
        arguments: params.arguments ?? {},
        ...waysToAsk(server, context),
        showsApps: showsApps(capabilitiesOf(server, context)),
        ...sent(context),
      };
      const revision = revisionOf(server, context);
      let outcome = await current(context).callTool(call);
      for (let asked = 0; !("content" in outcome) && revision < MODERN_REVISION; asked++) {
        if (asked === MAX_QUESTIONS) throw new Error(`The call is unfinished after ${MAX_QUESTIONS} questions`);
        outcome = await current(context).callTool({ ...call, answer: await askInMidCall(outcome, context) });
      }
      return "content" in outcome ? resultFor(revision, outcome) : toInputRequired(outcome);
    } catch (error) {
      throw error instanceof UnknownTool ? new ProtocolError(ProtocolErrorCode.InvalidParams, error.message) : error;
    }
  });

  adaptLibrary(server, service, current, sent, listCapability(service));

  return shell;
}

/** As `adapt`, for a client that stays connected and so can be told when a list changes. */
export function adaptConnection(service: Service, serviceOf?: (request: Request) => Service): McpServer {
  const shell = adapt(service, serviceOf);
  const { onclose } = shell.server;
  const unsubscribe = service.subscribe?.((list) => {
    // A client that has gone, or has not finished connecting, has nothing to refresh.
    shell.server.notification({ method: `notifications/${list}/list_changed` }).catch(() => {});
  });
  shell.server.onclose = () => (onclose?.(), unsubscribe?.());
  return shell;
}

function listCapability({ subscribe }: Service): { listChanged?: boolean } {
  return subscribe ? { listChanged: true } : {};
}

function progressReporter({ mcpReq }: ServerContext): ToolCall["onProgress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return ({ progress, total, message }) => {
    const params = { progressToken, progress, total, message };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  };
}

/** A legacy HTTP request outside a session has only its header, whose absence the specification gives a meaning. */
function revisionOf(server: Server, { http }: ServerContext): string {
  return (
    server.getNegotiatedProtocolVersion() ??
    http?.req?.headers.get("mcp-protocol-version") ??
    DEFAULT_NEGOTIATED_PROTOCOL_VERSION
  );
}

function waysToAsk(server: Server, context: ServerContext): Pick<ToolCall, "canAsk" | "canOpenUrl"> {
  // A legacy client is asked on the request's event stream.
  const capabilities = !isModern(server) && isJsonOnly(context.http?.req) ? {} : capabilitiesOf(server, context);
  return { canAsk: showsForms(capabilities), canOpenUrl: capabilities.elicitation?.url !== undefined };
}
