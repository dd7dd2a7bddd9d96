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
export function report(result: CallToolResult, options: ReportOptions): number {
  const { whole } = options;
  const text = result.content.flatMap((block) => (block.type === "text" ? [block.text] : [])).join("\n");
  const value = result.structuredContent ?? parseJson(text, parseExactJson);

  if (whole) printJson(result);
  // Text from another server is passed on untouched, since parsing it may round its numbers.
  else if (result.structuredContent !== undefined || (process.stdout.isTTY && isObject(value))) printJson(value);
  else if (text !== "") print(text);
  const others = new Set(result.content.map(({ type }) => type).filter((type) => type !== "text"));
  if (!whole && others.size > 0)
    warn(`The result also has content of type ${[...others].join(", ")}; --json prints it.`);

  const { preview } = isObject(value) ? (isObject(value.error) ? value.error : value) : {};
  // As a JSON string it is one long line.
  if (process.stdout.isTTY && !whole && isObject(preview) && typeof preview.outline === "string")
    print(`\n${preview.outline}`);
  if (!result.isError || isUnconfirmed(value)) return statusOf(value, options);
  const { error } = isObject(value) ? value : {};
  const message = isObject(error) && typeof error.message === "string" ? error.message : text.slice(0, 500);
  if (!process.stdout.isTTY) warn(message || "The call failed.");
  return FAILED;
}

export function isUnconfirmed(value: unknown): boolean {
  return isObject(value) && isObject(value.error) && value.error.code === "confirmation_required";
}

/** The exit status for a result that is no other error than a want of consent. It says why, unless all is done. */
export function statusOf(value: unknown, { yes, refused }: ReportOptions): number {
  const { written, reason, error, steps, failed } = isObject(value) ? value : {};
  if (isObject(error) && isUnconfirmed(value)) {
    // The result's own hint is written for a model.
    const unasked = !yes && "preview" in error;
    warn(`Nothing was written.${unasked ? " Add --yes to confirm." : ""}`);
    return NOT_WRITTEN;
  }
  const [stop] = Array.isArray(steps) && Array.isArray(failed) ? failed.filter(isObject) : [];
  if (stop) {
    warn(`The set has stopped at step ${String(stop.step)}. ${String(stop.message)}`);
    return FAILED;
  }
  if (written === undefined) return refused ? NOT_WRITTEN : DONE;
  if (written !== false || reason === "unchanged" || reason === "staged") return DONE;
  warn("Nothing was written.");
  return NOT_WRITTEN;
}
