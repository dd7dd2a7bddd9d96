import { catalogue } from "@hubward/core";
import { type JsonObject, namesOf } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import { kebab } from "../options/table.ts";
import type { Flag } from "../options/words.ts";
import { type Parameter, parametersOf } from "./parameters.ts";
import { readItems, readValue } from "./values.ts";

/** A tool's flags as its arguments. Whether these are enough, and in range, is for the server to say. */
export function argumentsFrom(tool: Tool, flags: Flag[]): JsonObject {
  const parameters = parametersOf(tool);
  const words = new Map<Parameter, string[]>();
  for (const flag of flags) {
    const [parameter, word] = resolve(flag, parameters, tool);
    words.set(parameter, [...(words.get(parameter) ?? []), word]);
  }
  return Object.fromEntries([...words].map(([parameter, given]) => [parameter.name, valueOf(parameter, given)]));
}

/** A flag that the command took may have been meant for the tool, and guessing could write the wrong thing. */
export function refuseShared(tool: Tool, taken: Flag[]): void {
  const parameters = parametersOf(tool);
  for (const { name } of taken) {
    const shared = find(name, parameters);
    // --confirm was taken for its level, which no boolean could have.
    if (shared === undefined || (name === "confirm" && shared.types.includes("boolean"))) continue;
    throw new Error(
      `Both hubward and ${tool.name} have --${name}. Put hubward's before the tool's name, and the tool's after \`--\`.`,
    );
  }
}

function resolve({ name, value }: Flag, parameters: Parameter[], tool: Tool): [Parameter, string] {
  const parameter = find(name, parameters) ?? findByOtherName(name, parameters, tool);
  if (parameter) {
    if (value === undefined && !parameter.types.includes("boolean")) throw new Error(`--${name} needs a value.`);
    return [parameter, value ?? "true"];
  }
  const negated = find(name.replace(/^no[-_]/, ""), parameters);
  if (negated?.types.includes("boolean") && value === undefined) return [negated, "false"];
  const known = parameters.map((each) => `--${kebab(each.name)}`).join(", ");
  throw new Error(`${tool.name} has no --${name}. It takes ${known || "no flags"}.`);
}

/** GitHub's tools know some arguments by other names too, such as `branch` for `ref`. */
function findByOtherName(name: string, parameters: Parameter[], tool: Tool): Parameter | undefined {
  const [meant] = namesOf(catalogue.get(tool.name)?.input ?? {}).find(name) ?? [];
  return parameters.find((each) => each.name === meant);
}

function find(name: string, parameters: Parameter[]): Parameter | undefined {
  const fold = (spelling: string): string => spelling.replace(/[-_]/g, "").toLowerCase();
  return parameters.find((each) => each.name === name) ?? parameters.find((each) => fold(each.name) === fold(name));
}

function valueOf(parameter: Parameter, words: string[]): unknown {
  const { items, types } = parameter;
  const label = `--${kebab(parameter.name)}`;
  const [word = "", ...more] = words;
  if (items && (types.length === 1 || more.length > 0 || word.startsWith("["))) {
    return words.flatMap((each) => readItems(each, items, label));
  }
  if (more.length > 0) throw new Error(`${label} was given ${words.length} times, but takes one value.`);
  return readValue(word, parameter, label);
}
