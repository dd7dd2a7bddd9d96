import { isDeepStrictEqual } from "node:util";
import { type JsonObject, reveal, stringifyJson } from "@hubward/core/internal";
import type { ArgumentRule } from "@hubward/core/formats";
import type { Offered, Surface } from "../decision/surface.ts";
import { fieldsOf, hasField, reachOf } from "../policy/fields.ts";
import { forbidsValues } from "../policy/forbidden.ts";
import { entriesOf } from "../policy/pasted.ts";
import type { Rule } from "../policy/policy.ts";
import { under } from "../policy/slips.ts";
import { type Case, type Finding, namesOf, toolsIn } from "./cases.ts";
import { lookalikes } from "./lookalikes.ts";

/** One argument rule, with the calls that its rule decides. */
interface Checking {
  own: ArgumentRule;
  rule: Rule;
  decided: Case[];
  /** The tools of those calls that are on offer. */
  tools: Offered[];
  /** The arguments of `tool` that stand for the field. */
  fieldsIn: (tool: Offered) => string[];
}

/** Argument rules that check less, or refuse more, than they seem to on the calls that `rule` decides. */
export function argumentFindings(rule: Rule, decided: Case[], { isHubward }: Surface): Finding[] {
  const { argument_rules = [] } = rule;
  const tools = toolsIn(decided.filter(({ isOffered }) => isOffered));
  return argument_rules.flatMap((own, index) => {
    const fieldsIn = (tool: Offered): string[] => reachOf(own.field, argument_rules, tool).own;
    const checking = { own, rule, decided, tools, fieldsIn };
    const checks = [
      respelt,
      neverForbidden,
      neverAList,
      neverAllowed,
      unconfined,
      unchecked,
      betweenSlashes,
      givenOtherwise,
      ...(isHubward ? [alwaysGiven] : []),
    ];
    const findings = withoutChecks(checking) ?? missing(checking) ?? checks.flatMap((check) => check(checking) ?? []);
    return under(["argument_rules", index], [findings].flat());
  });
}

function withoutChecks({ own, decided }: Checking): Finding | undefined {
  if (Object.keys(own).length > 1) return undefined;
  return { path: [], problem: "has a `field` but no check", escaping: decided };
}

function missing({ own: { field, required }, rule, decided, tools, fieldsIn }: Checking): Finding | undefined {
  const lacking = tools.filter((tool) => fieldsIn(tool).length === 0);
  if (lacking.length === 0) return undefined;
  // The catalogue may have an argument that this server leaves out, and a sibling may check it as this tool spells it.
  const isReal = toolsIn(decided).some(
    (tool) => reachOf(field, [], tool).own.length > 0 || (tool.github && hasField(tool.github.input, field)),
  );
  if (isReal && !required) return undefined;
  const named = new Set(rule.argument_rules?.map((other) => other.field));
  const meant = lookalikes(field, lacking.flatMap(argumentsOf)).find((name) => !named.has(name));
  const result = required ? "every call is refused" : "it checks nothing";
  return {
    path: ["field"],
    problem: `${reveal(stringifyJson(field))} is no argument of ${namesOf(lacking)}, so ${result}${meant ? `; did you mean \`${meant}\`?` : ""}`,
    escaping: required ? [] : decided,
  };
}

function respelt({ own: { field }, tools, fieldsIn }: Checking): Finding[] {
  const others = new Set(tools.flatMap(fieldsIn).filter((name) => name !== field));
  return [...others].map((name) => ({
    path: ["field"],
    problem: `is read as \`${name}\` for ${namesOf(tools.filter((tool) => fieldsIn(tool).includes(name)))}; give that field an entry of its own`,
  }));
}

function schemasOf({ decided, fieldsIn }: Checking): JsonObject[] {
  return toolsIn(decided).flatMap((tool) => {
    const fields = fieldsOf(tool.definition.inputSchema);
    // A field of a free-form object can be anything.
    return fieldsIn(tool).flatMap((name) => fields.get(`${name}[]`) ?? fields.get(name) ?? [{}]);
  });
}

function neverForbidden(checking: Checking): Finding | undefined {
  const {
    own: { field, forbidden_values: values, forbidden_globs },
    decided,
    tools,
    fieldsIn,
  } = checking;
  const fault = (key: string, problem: string): Finding => ({ path: [key], problem, escaping: decided });
  const isRepositoryPart = tools.some((tool) =>
    fieldsIn(tool).some((name) => tool.github?.target?.repository?.includes(name)),
  );
  for (const [key, given] of Object.entries({ forbidden_values: values, forbidden_globs })) {
    const full = isRepositoryPart && [given].flat().find((value) => /[^*]\/(?!\*\*$)/.test(String(value)));
    if (full) return fault(key, `can never match ${stringifyJson(full)}: \`${field}\` is only one half of owner/name`);
  }
  const schemas = schemasOf(checking).filter(
    ({ type, anyOf, oneOf, $ref }) => type !== "null" && !(anyOf ?? oneOf ?? $ref),
  );
  const lists = schemas.map((schema) => (schema.type === "boolean" ? [true, false] : schema.enum));
  if (!values || lists.length === 0 || !lists.every(Array.isArray)) return undefined;
  const choices = [...new Set(lists.flat().map(String))];
  const open = choices.filter((choice) => !forbidsValues(values, field)(choice));
  const unknown = values.filter((value) => !choices.some(forbidsValues([value], field)));
  const slip = unknown.find((value) => open.length === choices.length || lookalikes(String(value), open).length > 0);
  if (slip === undefined) return undefined;
  return fault(
    "forbidden_values",
    `can never match ${stringifyJson(slip)}: \`${field}\` is one of ${choices.join(", ")}`,
  );
}

function neverAList({ own: { field, max_items }, decided, fieldsIn }: Checking): Finding | undefined {
  const types = toolsIn(decided).flatMap((tool) =>
    fieldsIn(tool).flatMap((name) =>
      (fieldsOf(tool.github?.input ?? tool.definition.inputSchema).get(name) ?? [{}]).flatMap(({ type }) => type),
    ),
  );
  if (!max_items || types.length === 0 || types.some((type) => type === undefined || type === "array"))
    return undefined;
  return { path: ["max_items"], problem: `counts nothing: \`${field}\` is no list`, escaping: decided };
}

/** What allows is never read more widely than it is written, so a slip in it refuses calls that were meant to pass. */
function neverAllowed({ own: { allowed_values, allowed_globs } }: Checking): Finding[] {
  return Object.entries({ allowed_values, allowed_globs }).flatMap(([key, values = []]) =>
    [values]
      .flat()
      .filter((value) => typeof value === "string" && value !== "" && !isDeepStrictEqual(entriesOf(value), [value]))
      .map((value) => ({ path: [key], problem: `allows only the very text ${reveal(stringifyJson(value))}` })),
  );
}

function betweenSlashes({ own: { field, forbidden_pattern = "" } }: Checking): Finding | undefined {
  if (!/^\/.+\/$/.test(forbidden_pattern) || /path|ur[il]/i.test(field)) return undefined;
  return { path: ["forbidden_pattern"], problem: "matches only text that has its two slashes too" };
}

function unconfined({ own: { field }, rule, tools }: Checking): Finding | undefined {
  const searches = tools.filter(({ github }) => github?.searchesRepositories);
  if (field !== "repo" || rule.repositories || searches.length === 0) return undefined;
  const problem = `does not confine ${namesOf(searches)}, whose query can name any repository; use \`repositories\``;
  return { path: ["field"], problem };
}

/** Tools that lack the field, and may take the same thing under a name that no rule can guess, such as `source`. */
function unchecked({ own, rule: { argument_rules = [] }, tools }: Checking): Finding | undefined {
  if (!(own.forbidden_globs ?? own.allowed_globs ?? own.forbidden_values ?? own.forbidden_pattern ?? own.pattern))
    return undefined;
  const twins = argument_rules.filter((other) => isDeepStrictEqual({ ...other, field: own.field }, own));
  const passing = tools.filter(
    (tool) => argumentsOf(tool).length > 0 && twins.every(({ field }) => reachOf(field, [], tool).own.length === 0),
  );
  if (passing.length === 0 || twins[0] !== own) return undefined;
  return {
    path: ["field"],
    problem: `does not check the tools that have no \`${own.field}\`: ${namesOf(passing, Infinity)}`,
  };
}

/** Forbidding `labels` may be meant to leave `add_labels`, and `body` to leave `edits`, so it is only pointed out. */
function givenOtherwise({ own: { field, forbidden }, rule, tools }: Checking): Finding[] {
  const related = new Set(tools.flatMap((tool) => reachOf(field, rule.argument_rules ?? [], tool).related));
  return [...(forbidden ? related : [])].map((name) => ({
    path: ["forbidden"],
    problem: `does not forbid \`${name}\``,
  }));
}

function alwaysGiven({ own: { field, forbidden }, tools }: Checking): Finding | undefined {
  const filled = tools.filter(({ github }) => github?.input.properties?.[field]?.default !== undefined);
  if (!forbidden || filled.length === 0) return undefined;
  const problem = `has a default in ${namesOf(filled)}, so every call is refused; use \`allowed_values\``;
  return { path: ["field"], problem };
}

export function argumentsOf({ definition }: Offered): string[] {
  return Object.keys(definition.inputSchema.properties ?? {});
}
