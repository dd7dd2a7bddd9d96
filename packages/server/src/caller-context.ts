import type { Owner } from "@hubward/changes";
import type { Tool } from "@hubward/core";
import type { ToolCall } from "@hubward/mcp";
import type { Incoming } from "./call/call.ts";
import type { Offer } from "./call/offer.ts";
import type { Settings } from "./settings.ts";

/** What resources, completions, search and change sets need to make tool calls in one caller's name. */
export interface CallerContext {
  offer: Offer;
  settings: Settings;
  listedTools: Incoming["listedTools"];
  journal: Incoming["journal"];
  owner: () => Owner;
  /** Throws `UnknownTool` unless it is on offer, or the call is an inverse of the caller's write `undoes`. */
  findTool: (request: ToolCall, undoes?: string) => Promise<Tool>;
  incoming: (tool: Tool, request: ToolCall) => Incoming;
}
