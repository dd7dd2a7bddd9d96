import type { Surface } from "../decision/surface.ts";
import { reachOf } from "../policy/fields.ts";
import type { Rule } from "../policy/policy.ts";
import type { Finding } from "./cases.ts";

/** Labels that go by an argument which no tool has. Rules often share a label, so it may name more than their own tools take. */
export function labelFindings(rule: Rule, surface: Surface): Finding[] {
  const tools = [...surface.tools.values()];
  return (["reads", "writes"] as const).flatMap((key) => {
    const label = rule[key];
    const fields = typeof label === "object" && !rule.isForAnyServer ? [label.field].flat() : [];
    return fields
      .filter((field) => tools.every((tool) => reachOf(field, [], tool).own.length === 0))
      .map((field) => ({ path: [key, "field"], problem: `names \`${field}\`, which no tool of the server has` }));
  });
}
