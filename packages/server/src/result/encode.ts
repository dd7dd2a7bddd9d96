import { definition, Failure, type JsonObject, type JsonSchema } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import type { Answered } from "../call/answer.ts";
import type { Incoming } from "../call/call.ts";
import type { Settings } from "../settings.ts";
import { fitWhole } from "./fit.ts";
import { stripInvisible } from "@hubward/core/invisible";
import { createRedactor } from "./redactor.ts";

const ERROR: JsonSchema = {
  properties: {
    error: { properties: { preview: definition("Preview") }, required: ["code", "message", "hint", "preview"] },
  },
  required: ["error"],
};

interface Extras extends Pick<Answered, "image" | "label"> {
  /** Stands in for the value's JSON. */
  text?: string;
}

export function encodeSuccess(value: JsonObject, settings: Settings, extras: Extras = {}): CallToolResult {
  const { image, label, text = JSON.stringify(value) } = extras;
  return {
    content: [{ type: "text", text }, ...(image ? [{ type: "image" as const, ...image }] : [])],
    ...(settings.outputSchemas && { structuredContent: value }),
    ...(label && { _meta: { ifc: label } }),
  };
}

export function encodeFailure(thrown: unknown, incoming: Incoming): CallToolResult {
  return failed(toFailure(thrown, incoming), (value) =>
    fitWhole({ value, schema: ERROR }, [], incoming.settings.maxResultBytes),
  );
}

/** What the caller is told of an error. */
export function toFailure(thrown: unknown, incoming: Incoming): Failure {
  const { code, message, hint, details } = explain(thrown, incoming);
  const { redact } = createRedactor(incoming);
  return new Failure(code, redact(stripInvisible(message)), redact({ hint, details }));
}

/** The details of an unexpected error are for the operator; a remote caller has no use for them. */
function explain(thrown: unknown, { settings, request: { signal } }: Incoming): Failure {
  if (thrown instanceof Failure) return thrown;
  // A client that cancels may give any text as its reason.
  if ((signal.aborted && thrown === signal.reason) || (thrown instanceof Error && thrown.name === "AbortError")) {
    return new Failure("unavailable", "The call was cancelled.", { hint: "Nothing was written." });
  }
  logUnexpected(thrown, settings);
  return new Failure("internal", "Hubward could not finish this call.", {
    hint: "The server's log has the cause. Please report it.",
  });
}

function logUnexpected(thrown: unknown, { log }: Settings): void {
  log(thrown instanceof Error ? (thrown.stack ?? thrown.message) : String(thrown));
}
