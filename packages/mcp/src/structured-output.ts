import { isObject, stringifyJson } from "@hubward/core/internal";
import { MODERN_REVISION, STRUCTURED_REVISION } from "./revisions.ts";
import type { CallToolResult, Tool } from "./service.ts";

function allows(revision: string, hasObjectRoot: boolean): boolean {
  return revision >= (hasObjectRoot ? STRUCTURED_REVISION : MODERN_REVISION);
}

/** `tool` without an output schema that is illegal in `revision`. */
export function toolFor(revision: string, tool: Tool): Tool {
  const { outputSchema, ...plain } = tool;
  return outputSchema === undefined || allows(revision, outputSchema.type === "object") ? tool : plain;
}

/** `result` without structured content that is illegal in `revision`. The value then travels as text. */
export function resultFor(revision: string, result: CallToolResult): CallToolResult {
  const { structuredContent, ...plain } = result;
  if (structuredContent === undefined || allows(revision, isObject(structuredContent))) return result;
  if (result.content.some(({ type }) => type === "text")) return plain;
  return { ...plain, content: [{ type: "text", text: stringifyJson(structuredContent) }, ...result.content] };
}
