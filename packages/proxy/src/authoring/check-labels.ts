import type { Offered, Surface } from "../decision/surface.ts";
import { reachOf } from "../policy/fields.ts";
import type { Rule } from "../policy/policy.ts";
import type { Case, Finding } from "./cases.ts";

/** The ends of a move or a copy. */
const ENDS = { reads: "source", writes: "destination" };

/** Labels that go by an argument which no tool has, or pass over one end of a move. */
export function labelFindings(rule: Rule, decided: Case[], surface: Surface): Finding[] {
  const has = (tool: Offered, field: string): boolean => reachOf(field, [], tool).own.length > 0;
  // Rules often share a label, so it may name more than their own tools take.
  const isUnknown = (field: string): boolean => ![...surface.tools.values()].some((tool) => has(tool, field));
  const move = decided.find(({ tool }) => has(tool, ENDS.reads) && has(tool, ENDS.writes))?.tool.definition.name;
  return (["reads", "writes"] as const).flatMap((key) => {
    const label = rule[key];
    if (typeof label !== "object") return [];
    const fields = [label.field].flat();
    const unknown = rule.isForAnyServer ? [] : fields.filter(isUnknown);
    return [
      ...unknown.map((field) => `names \`${field}\`, which no tool of the server has`),
      ...(move && !fields.includes(ENDS[key]) ? [`lacks \`${ENDS[key]}\`, so it cannot label ${move}`] : []),
    ].map((problem) => ({ path: [key, "field"], problem }));
  });
}
