import type { Context as RunContext, RunOptions, StagedSet } from "@hubward/changes/sets";
import type { Service } from "@hubward/mcp";

export interface ComposeOptions extends RunOptions {
  /** The caller is a person who runs the store, and may undo what any caller has written. */
  isOperator?: boolean;
  /** A staged file, which `apply_changes` applies when it is given this set's id. */
  staged?: StagedSet;
  /** Gives the page, as one HTML document, by which hosts with MCP Apps show a set. */
  loadView?: () => Promise<string>;
}

/** One call of a composed tool. */
export interface Context extends RunContext, ComposeOptions {
  callAlone: Service["callTool"];
}
