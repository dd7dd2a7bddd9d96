import type { Tool } from "@hubward/core";

/** What one caller may use. */
export interface Offer {
  tools: ReadonlyMap<string, Tool>;
  /** Tools that were ruled out by name, which nothing may stand in for. */
  excluded: readonly string[];
}
