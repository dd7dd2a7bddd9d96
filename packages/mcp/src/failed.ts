import { type Failure, type JsonObject, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult } from "./service.ts";

/**
 * A failure as a tool's result, which `fit` may cut to size. It has no `structuredContent`: some clients would check
 * that against the output schema and lose the message.
 */
export function failed(
  { code, message, hint, details }: Failure,
  fit: (body: JsonObject) => JsonObject = (body) => body,
): CallToolResult {
  const text = stringifyJson(fit({ error: { code, message, hint, ...details } }));
  return { isError: true, content: [{ type: "text", text }] };
}
