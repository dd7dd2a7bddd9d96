import {
  Failure,
  type FailureCode,
  isObject,
  type JsonObject,
  parseExactJson,
  parseJson,
  stringifyJson,
} from "@hubward/core/internal";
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

/** The failure that a Hubward server or proxy has answered with. */
export function failureIn(result: CallToolResult): Failure {
  const { error } = jsonIn(result);
  const {
    code = "unavailable",
    message = "The server refused it.",
    hint = "Call again.",
    ...details
  } = isObject(error) ? error : {};
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Hubward's own answers have only these codes
  return new Failure(code as FailureCode, String(message), { hint: String(hint), details });
}

/** The object that a Hubward server's result has as its text. */
export function jsonIn({ content }: CallToolResult): JsonObject {
  const value = parseJson(content.find((block) => block.type === "text")?.text ?? "", parseExactJson);
  return isObject(value) ? value : {};
}
