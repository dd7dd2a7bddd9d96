import { FAILURE_CODES } from "@hubward/core/internal";
import type { CallToolResult, Question } from "@hubward/mcp";

/** In seconds. */
export const DURATION_BUCKETS: number[] = [0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 60, 120, 300];

/** One word for how a call ended: `ok`, `asked`, or an error's code. It never carries anybody's text. */
export function outcomeOf(result: CallToolResult | Question): string {
  if (!("content" in result)) return "asked";
  if (!result.isError) return "ok";
  const [first] = result.content;
  const given = first?.type === "text" && /^\{"error":\{"code":"(\w{1,40})"/.exec(first.text)?.[1];
  // Another server's error may have the same form.
  return FAILURE_CODES.find((code) => code === given) ?? "tool_error";
}

export function isFailure(outcome: string): boolean {
  return outcome !== "ok" && outcome !== "asked";
}
