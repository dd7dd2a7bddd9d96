import type { Tool } from "@hubward/core";
import { type Declaration, type JsonObject, META } from "@hubward/core/internal";
import type { Read, Write } from "../operation.ts";

/** A tool that brings its handler along, since the generated index lacks it. */
export interface Runnable extends Tool {
  declaration?: Declaration;
  read?: Read<never, object>;
  plan?: Write<never, object>;
}

export const RUNNABLE: unique symbol = Symbol("runnable");

/** What `defineTool` makes, for the option `customTools`. */
export interface CustomTool {
  readonly name: string;
  readonly [RUNNABLE]: Runnable;
}

/** What an entry of the list needs so that a proxy knows the custom ones among `tools`. */
export function declaring(tools: Iterable<Runnable>): { _meta?: JsonObject } {
  const declarations = [...tools].flatMap(({ declaration }) => declaration ?? []);
  return declarations.length > 0 ? { _meta: { [META.customTools]: declarations } } : {};
}
