import { isDeepStrictEqual } from "node:util";
import { type Catalogue, catalogue, normalise } from "@hubward/core";
import { isObject, type JsonObject, mapValues } from "@hubward/core/internal";
import type { ExpectedCall, TrialCall, TrialFinding, TrialVerdict } from "@hubward/core/formats";
import { matches } from "../suite/pattern.ts";
import { describePattern, describeValue } from "../suite/wording.ts";

export type ArgumentFaults = NonNullable<TrialVerdict["arguments"]>;

/** As the server would read them. */
export function argumentsOf(
  { tool: name, args }: Pick<TrialCall, "tool" | "args">,
  tools: Catalogue = catalogue,
): JsonObject {
  const tool = tools.get(name);
  return tool ? normalise(tool, args).args : args;
}

/** How a call differs from the expected one. */
export function argumentFaults(
  call: TrialCall,
  { args = {}, match = {}, free = [] }: ExpectedCall,
  agreed: boolean,
  tools: Catalogue,
): ArgumentFaults {
  const tool = tools.get(call.tool);
  const { unknown = [], clashes = [] } = tool ? normalise(tool, call.args) : {};
  const { confirm, ...given } = argumentsOf(call, tools);
  const { confirm: _confirm, ...wanted } = argumentsOf({ tool: call.tool, args }, tools);
  const caseless: string[] = tool?.target?.repository ?? [];
  const isRight = (name: string): boolean => {
    if (name in match) return matches(match[name], given[name]);
    const [a, b] = [given[name], wanted[name]].map((value) =>
      caseless.includes(name) ? String(value).toLowerCase() : comparable(value),
    );
    return isDeepStrictEqual(a, b);
  };
  const needed = Object.keys({ ...wanted, ...match }).filter((name) => !free.includes(name));
  const required = free.filter((name) => tool?.input.required?.includes(name));
  return {
    missing: [...needed, ...required].filter((name) => !(name in given)),
    wrong: [
      ...needed.filter((name) => name in given && !isRight(name)),
      ...clashes.map(({ path }) => path.join(".")),
      ...(agreed && confirm === false ? ["confirm"] : []),
      ...(call.malformed === undefined ? [] : ["(not JSON)"]),
    ],
    invented: [
      ...Object.keys(given).filter((name) => !needed.includes(name) && !free.includes(name)),
      ...unknown.map(({ path }) => path.join(".")),
    ],
  };
}

/** Each of `faults` with its values. */
export function argumentFindings(
  call: TrialCall,
  { args = {}, match = {} }: ExpectedCall,
  { missing, wrong, invented }: ArgumentFaults,
  tools: Catalogue,
): TrialFinding[] {
  if (call.malformed !== undefined)
    return [
      { subject: `The arguments of ${call.tool}`, expected: "a JSON object", found: describeValue(call.malformed) },
    ];
  const [given, wanted] = [
    { ...call.args, ...argumentsOf(call, tools) },
    argumentsOf({ tool: call.tool, args }, tools),
  ];
  function describeWanted(name: string): string {
    if (invented.includes(name)) return "nothing";
    if (name === "confirm") return "no dry run, since the user has agreed";
    if (name in match) return describePattern(match[name]);
    if (name in wanted) return describeValue(wanted[name]);
    return missing.includes(name) ? "any value" : "one spelling of it";
  }
  return [...new Set([...missing, ...wrong, ...invented])].map((name) => ({
    subject: `The argument ${name}`,
    expected: describeWanted(name),
    found: describeValue(given[name]),
  }));
}

/** Lists of names, such as labels, have no order. */
function comparable(value: unknown): unknown {
  if (isObject(value)) return mapValues(value, comparable);
  if (!Array.isArray(value)) return value;
  return value.every((item) => typeof item === "string") ? value.toSorted() : value.map(comparable);
}
