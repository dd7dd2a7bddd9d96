import { type Tool, toWire } from "@hubward/core";
import type { Tool as ListedTool } from "@hubward/mcp";
import { declaring } from "./custom/tool.ts";
import { reworded, type Texts } from "./texts.ts";

/** Gives a tool as `tools/list` sends it, working that out only once. */
export function lister(texts: Texts, outputSchemas: boolean): (tool: Tool) => ListedTool {
  const listed = new Map<Tool, ListedTool>();
  function describe(tool: Tool): ListedTool {
    const { outputSchema, ...rest } = toWire(reworded(tool, texts));
    return { ...rest, ...(outputSchemas && { outputSchema }), ...declaring([tool]) };
  }
  return (tool) => {
    const entry = listed.get(tool) ?? describe(tool);
    listed.set(tool, entry);
    return entry;
  };
}
