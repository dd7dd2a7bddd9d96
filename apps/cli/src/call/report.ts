import { isObject, parseExactJson, parseJson } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { print, printJson, warn } from "../terminal.ts";

const [DONE, FAILED] = [0, 1];
export const NOT_WRITTEN = 3;

interface ReportOptions {
  /** Print the whole MCP result. */
  whole?: boolean;
  yes?: boolean;
  /** A question got no for an answer. Other servers say so only in prose. */
  refused?: boolean;
}

/** Prints a result, and returns the exit status that it stands for. */
export function report(result: CallToolResult, { whole, yes, refused }: ReportOptions): number {
  const text = result.content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  const value = result.structuredContent ?? parseJson(text, parseExactJson);

  if (whole) printJson(result);
  // Text from another server is passed on untouched, since parsing it may round its numbers.
  else if (result.structuredContent !== undefined || (process.stdout.isTTY && isObject(value))) printJson(value);
  else if (text !== "") print(text);
  const others = new Set(result.content.map(({ type }) => type).filter((type) => type !== "text"));
  if (!whole && others.size > 0)
    warn(`The result also has content of type ${[...others].join(", ")}; --json prints it.`);

  const { written, reason, error } = isObject(value) ? value : {};
  if (isObject(error) && error.code === "confirmation_required") {
    // The result's own hint is written for a model.
    const unasked = !yes && "preview" in error;
    warn(`Nothing was written.${unasked ? " Add --yes to confirm." : ""}`);
    return NOT_WRITTEN;
  }
  if (result.isError) {
    const message = isObject(error) && typeof error.message === "string" ? error.message : text.slice(0, 500);
    if (!process.stdout.isTTY) warn(message || "The call failed.");
    return FAILED;
  }
  if (written === undefined) return refused ? NOT_WRITTEN : DONE;
  if (written !== false || reason === "unchanged") return DONE;
  warn("Nothing was written.");
  return NOT_WRITTEN;
}
