import { catalogue, type Tool, toWire } from "@hubward/core";
import { META } from "@hubward/core/internal";
import type { Tool as ListedTool } from "@hubward/mcp";
import { reworded, type Texts } from "./texts.ts";

/** Gives a tool as `tools/list` sends it, working that out only once. */
export function lister(texts: Texts, outputSchemas: boolean): (tool: Tool) => ListedTool {
  const listed = new Map<Tool, ListedTool>();
  function describe(tool: Tool): ListedTool {
    const { outputSchema, ...rest } = toWire(reworded(tool, texts));
    // Annotations cannot say `risky`, and a proxy knows the effects of built-in tools alone.
    const isUntold = tool.effect === "risky" && !catalogue.has(tool.name);
    return {
      ...rest,
      ...(outputSchemas && { outputSchema }),
      ...(isUntold && { _meta: { [META.effect]: tool.effect } }),
    };
  }
  return (tool) => {
    const entry = listed.get(tool) ?? describe(tool);
    listed.set(tool, entry);
    return entry;
  };
}
