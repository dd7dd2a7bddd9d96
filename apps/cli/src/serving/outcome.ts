import type { CallToolResult, Question } from "@hubward/mcp";

/** One word for how a call ended: `ok`, `asked`, or an error's code. It never carries anybody's text. */
export function outcomeOf(result: CallToolResult | Question): string {
  if (!("content" in result)) return "asked";
  if (!result.isError) return "ok";
  const [first] = result.content;
  return (first?.type === "text" && /^\{"error":\{"code":"(\w{1,40})"/.exec(first.text)?.[1]) || "tool_error";
}

export function isFailure(outcome: string): boolean {
  return outcome !== "ok" && outcome !== "asked";
}
