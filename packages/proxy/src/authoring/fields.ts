import { isObject } from "@hubward/core/internal";
import type { ArgumentRule, Fault } from "@hubward/core/formats";
import type { Offered, Surface } from "../decision/surface.ts";
import { stepsOf } from "../policy/argument-rule.ts";
import type { Rule } from "../policy/policy.ts";

/** Argument rules that check less, or refuse more, than they seem to on the `tools` that `rule` decides. */
export function fieldFaults(rule: Rule, tools: Offered[], { isHubward }: Surface): Fault[] {
  return (rule.argument_rules ?? []).flatMap((argumentRule, index) => {
    const problem =
      missing(argumentRule, tools) ??
      nestedElsewhere(argumentRule, rule, tools) ??
      unconfined(argumentRule, rule, tools) ??
      (isHubward ? alwaysGiven(argumentRule, tools) : undefined);
    return problem === undefined ? [] : [{ path: ["argument_rules", index, "field"], problem }];
  });
}

function missing({ field, required }: ArgumentRule, tools: Offered[]): string | undefined {
  const steps = stepsOf(field);
  const lacking = tools.filter(({ definition }) => !reaches({ properties: {}, ...definition.inputSchema }, steps));
  const [first] = lacking;
  if (!first || !(required || lacking.length === tools.length)) return undefined;
  const meant = fieldsOf(first).find((other) => fold(other) === fold(field));
  const result = required ? "every call is refused" : "it checks nothing";
  return `is no argument of ${namesOf(lacking)}, so ${result}${meant ? `; the server spells it \`${meant}\`` : ""}`;
}

/** One rule for `create_or_update_file` and `push_files` needs both `path` and `files[].path`. */
function nestedElsewhere({ field }: ArgumentRule, { argument_rules = [] }: Rule, tools: Offered[]): string | undefined {
  for (const tool of tools.filter((one) => !argumentsOf(one).includes(field))) {
    const nested = fieldsOf(tool).find((other) => other.endsWith(`[].${field}`));
    if (nested !== undefined && !argument_rules.some((other) => other.field === nested))
      return `does not check ${namesOf([tool])}, which has \`${nested}\``;
  }
  return undefined;
}

function unconfined({ field }: ArgumentRule, { repositories }: Rule, tools: Offered[]): string | undefined {
  const searches = tools.filter((tool) => tool.github && argumentsOf(tool).includes("query"));
  if (field !== "repo" || repositories || searches.length === 0) return undefined;
  return `does not confine ${namesOf(searches)}, whose query can name any repository; use \`repositories\``;
}

function alwaysGiven({ field, forbidden }: ArgumentRule, tools: Offered[]): string | undefined {
  const filled = tools.filter(({ github }) => github?.input.properties?.[field]?.default !== undefined);
  if (!forbidden || filled.length === 0) return undefined;
  return `has a default in ${namesOf(filled)}, so every call is refused; use \`allowed_values\``;
}

/** Whether `steps` lead somewhere in `schema`. Where that names no members, any may be there. */
function reaches(schema: unknown, [step, ...rest]: string[]): boolean {
  if (step === undefined || !isObject(schema)) return true;
  if (step === "[]") return reaches(schema.items, rest);
  const { properties } = schema;
  return !isObject(properties) || (Object.hasOwn(properties, step) && reaches(properties[step], rest));
}

/** A tool's arguments, and the members of the items of its lists. */
function fieldsOf({ definition }: Offered): string[] {
  return Object.entries(definition.inputSchema.properties ?? {}).flatMap(([name, schema]) => {
    const members = isObject(schema) && isObject(schema.items) && schema.items.properties;
    return [name, ...Object.keys(isObject(members) ? members : {}).map((member) => `${name}[].${member}`)];
  });
}

export function argumentsOf({ definition }: Offered): string[] {
  return Object.keys(definition.inputSchema.properties ?? {});
}

export function namesOf(tools: Offered[]): string {
  const names = [...new Set(tools.map(({ definition }) => definition.name))];
  return names.slice(0, 3).join(", ") + (names.length > 3 ? ` and ${names.length - 3} more` : "");
}

function fold(name: string): string {
  return name.replaceAll(/[_-]/g, "").toLowerCase();
}
