import { type FoundTools, type Tool, type ToolQuery, toWire, wrapperOf } from "@hubward/core";
import type { Read } from "../operation.ts";
import { rank } from "./rank.ts";

export function findTools(offered: ReadonlyMap<string, Tool>): Read<ToolQuery, FoundTools> {
  return async ({ query }, { page: { skip = 0, size }, warn }) => {
    const found = rank(query).flatMap((name) => offered.get(name) ?? []);
    if (found.length === 0)
      warn("No tool matches. Name the kind of thing and what to do with it, as in: close an issue.");
    return {
      items: found.slice(skip, skip + size).map((tool) => ({ ...toWire(tool), call_with: wrapperOf(tool) })),
      more: found.length > skip + size ? { skip: skip + size } : undefined,
    };
  };
}
