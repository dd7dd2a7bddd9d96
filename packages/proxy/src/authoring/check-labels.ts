import { reachOf } from "../policy/fields.ts";
import type { Rule } from "../policy/policy.ts";
import { type Case, type Finding, toolsIn } from "./cases.ts";

/** Labels that go by an argument which none of the rule's tools has. */
export function labelFindings(rule: Rule, offered: Case[]): Finding[] {
  const tools = toolsIn(offered);
  return (["reads", "writes"] as const).flatMap((key) => {
    const label = rule[key];
    const fields = typeof label === "object" && tools.length > 0 ? [label.field].flat() : [];
    return fields
      .filter((field) => tools.every((tool) => reachOf(field, [], tool).own.length === 0))
      .map((field) => ({ path: [key, "field"], problem: `names \`${field}\`, which none of this rule's tools has` }));
  });
}
