import type { Rule } from "./policy.ts";

/** 0 for a rule that allows, 1 for one that has its calls reviewed, and 2 for one that refuses them. */
export function strictness({
  exposure = "visible",
  policy_input_mode,
}: Pick<Rule, "exposure" | "policy_input_mode">): number {
  if (exposure !== "visible" || policy_input_mode === "block") return 2;
  return policy_input_mode === "review_required" ? 1 : 0;
}

/** Whether `other`, deciding a call in the place of `rule`, would leave out something that `rule` asks for. */
export function isLooser(other: Rule, rule: Rule): boolean {
  if (strictness(other) === 2) return false;
  return strictness(other) < strictness(rule) || limitsOf(rule).some((limit) => !limitsOf(other).includes(limit));
}

function limitsOf({ argument_rules = [], repositories, read_first, budget, result_limits }: Rule): string[] {
  const limits = Object.entries({ repositories, read_first, budget, size: result_limits?.max_result_bytes });
  return [
    ...argument_rules.map(({ field }) => `field ${field}`),
    ...limits.flatMap(([name, set]) => (set ? name : [])),
  ];
}

/** Whether `rule` picks this tool by its very name, which shows that its author thought of it. */
export function namesTool({ downstream_tool_name, tools }: Rule, name: string): boolean {
  return [downstream_tool_name, tools].flat().includes(name);
}
