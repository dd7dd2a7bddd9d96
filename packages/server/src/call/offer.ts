import type { Tool } from "@hubward/core";
import { isObject, META } from "@hubward/core/internal";
import type { ToolCall } from "@hubward/mcp";

/** What one caller may use. */
export interface Offer {
  tools: ReadonlyMap<string, Tool>;
  /** Tools that were ruled out by name, which nothing may stand in for. */
  excluded: readonly string[];
}

/** Tools outside the default toolsets, and the default tool that already shows the same kind of data. */
const COVERED_BY: Record<string, string> = {
  actions_get: "diagnose_ci",
  actions_list: "diagnose_ci",
  compare_refs: "get_commit",
};

export function offersWrites({ tools }: Offer): boolean {
  return [...tools.values()].some(({ effect }) => effect !== "read");
}

/** The write of which a proxy says that this call is an inverse. */
export function undoneBy({ meta }: ToolCall): string | undefined {
  const relay = meta?.[META.relay];
  return isObject(relay) && typeof relay.undoes === "string" ? relay.undoes : undefined;
}

/** Whether a link or URI may show what this tool would. */
export function mayShow({ tools, excluded }: Offer, name: string): boolean {
  return tools.has(name) || (tools.has(COVERED_BY[name] ?? "") && !excluded.includes(name));
}
