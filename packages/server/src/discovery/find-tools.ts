import type { Catalogue, FoundTools, ToolQuery } from "@hubward/core";
import { searchTools } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import type { Read } from "../operation.ts";
import { rank } from "./rank.ts";

/** Searches the tools that would otherwise be listed. */
export function findTools(listed: Tool[], known: Catalogue): Read<ToolQuery, FoundTools> {
  return async ({ query }, { page: { skip = 0, size }, warn }) => {
    const found = rank(query, known).flatMap((name) => listed.find((tool) => tool.name === name) ?? []);
    if (found.length === 0)
      warn("No tool matches. Name the kind of thing and what to do with it, as in: close an issue.");
    return {
      items: found
        .slice(skip, skip + size)
        .map((tool) => ({ ...tool, call_with: searchTools[tool.annotations?.readOnlyHint ? "read" : "write"].name })),
      more: found.length > skip + size ? { skip: skip + size } : undefined,
    };
  };
}
