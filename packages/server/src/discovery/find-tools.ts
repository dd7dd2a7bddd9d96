import type { Catalogue, FoundTools, ToolQuery } from "@hubward/core";
import { signatureOf, wrapperOf } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import type { Read } from "../operation.ts";
import { rank } from "./rank.ts";

/** Searches the tools that would otherwise be listed. */
export function findTools(listed: Tool[], known: Catalogue, mode: "search" | "script"): Read<ToolQuery, FoundTools> {
  return async ({ query }, { page: { skip = 0, size }, warn }) => {
    const found = rank(query, known).flatMap((name) => {
      const [tool, facts] = [listed.find((one) => one.name === name), known.get(name)];
      return tool && facts && !(mode === "script" && facts.composed) ? [{ tool, facts }] : [];
    });
    if (found.length === 0)
      warn("No tool matches. Name the kind of thing and what to do with it, as in: close an issue.");
    return {
      items: found.slice(skip, skip + size).map(({ tool, facts }) => ({
        ...(mode === "script" ? { name: tool.name, description: tool.description } : tool),
        call_with: mode === "script" ? "run_script" : wrapperOf(facts),
        signature: facts.composed ? undefined : signatureOf(facts),
      })),
      more: found.length > skip + size ? { skip: skip + size } : undefined,
    };
  };
}
