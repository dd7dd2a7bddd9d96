import { isObject, type JsonObject, parseExactJson, parseJson } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";

export function textOf({ content }: CallToolResult): string {
  return content.find((block) => block.type === "text")?.text ?? "";
}

/** The JSON that a result carries, if any. */
export function valueOf(result: CallToolResult): unknown {
  return result.structuredContent ?? parseJson(textOf(result), parseExactJson);
}

/** The `error` of a failure in Hubward's shape. */
export function errorOf(result: CallToolResult): JsonObject | undefined {
  const error = result.isError ? memberAt(valueOf(result), "error") : undefined;
  return isObject(error) ? error : undefined;
}

export function memberAt(value: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce((parent, key) => (isObject(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined), value);
}
