import { Failure, isObject, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult, Host } from "@hubward/mcp";
import { failed, isInputRequest, ProtocolError } from "@hubward/mcp/internal";
import { admitRequest } from "./carried.ts";
import { type Context, recordOutcome, redactForHost } from "./context.ts";

const URL_REQUIRED = -32_042;
/** The protocol's codes for a request that was never run. */
const NOT_RUN = [-32_600, -32_601, -32_602, -32_020, -32_021, -32_022, URL_REQUIRED];
/** An internal error, and the SDK's code for a timeout. */
const MAY_HAVE_RUN = [-32_603, -32_001];

/** The result that would say of a call what the server's JSON-RPC error says, for the journal and the log. */
export function asResult({ code, message, data }: ProtocolError, writes: boolean): CallToolResult {
  const hint = "The host has the server's own error.";
  if (NOT_RUN.includes(code))
    return failed(new Failure(code > -32_600 ? "unavailable" : "invalid_arguments", message, { hint }));
  if (writes && (MAY_HAVE_RUN.includes(code) || /connection closed/i.test(message)))
    return failed(new Failure("outcome_unknown", message, { hint }));
  const text = `Error ${code}: ${message}${data === undefined ? "" : ` ${stringifyJson(data)}`}`;
  return { isError: true, content: [{ type: "text", text }] };
}

/** The server's error as the host gets it. One that sends the user to a page is judged as a question with a URL is. */
export async function errorForHost(
  context: Context,
  { code, message, data }: ProtocolError,
  host: Host | undefined,
  about: string,
): Promise<ProtocolError | Failure> {
  const shown = redactForHost(context, { message, data });
  if (code !== URL_REQUIRED) return new ProtocolError(code, shown.message, shown.data);

  const pages: unknown[] =
    isObject(shown.data) && Array.isArray(shown.data.elicitations) ? shown.data.elicitations : [];
  const hint = "The call was not run. Tell the user.";
  try {
    for (const params of pages) {
      const request = { method: "elicitation/create", params };
      if (!isInputRequest(request)) return new Failure("unavailable", shown.message, { hint });
      const line = await admitRequest(context, host ?? { capabilities: {} }, request, about);
      if (line !== undefined) await recordOutcome(context, line, { outcome: "ok" });
    }
  } catch (error) {
    return error instanceof Failure ? error : new Failure("unavailable", shown.message, { hint });
  }
  // The modern era has no such error.
  return host?.session
    ? new ProtocolError(code, shown.message, shown.data)
    : new Failure("unauthenticated", shown.message, {
        hint: "Ask the user to open these pages, then call again.",
        details: { pages },
      });
}
