import { isDeepStrictEqual } from "node:util";
import type { Fault } from "./faults.ts";
import { jsonMeter } from "./json-limits.ts";
import { isObject, type JsonObject, type JsonSchema, type JsonType, narrow, typesOf } from "./json-schema.ts";
import { toTimestamp } from "./timestamp.ts";
import type { Tool } from "./tool.ts";

export interface Normalised {
  /** The known arguments, under their declared names and in their declared types where that is possible. */
  args: JsonObject;
  /** Arguments that the schema lacks. They are not in `args`. */
  unknown: Fault[];
  /** Faults that validation cannot see: two spellings that disagree, or JSON in a string that is past the limits. */
  clashes: Fault[];
}

interface Findings extends Omit<Normalised, "args"> {
  excessOf: ReturnType<typeof jsonMeter>;
}

/** Turns what models really send into what the schema says. What cannot be read so is left for validation to name. */
export function normalise(tool: Tool, raw: JsonObject): Normalised {
  const findings: Omit<Normalised, "args"> = { unknown: [], clashes: [] };
  return { args: normaliseMembers(tool.input, raw, [], { ...findings, excessOf: jsonMeter() }), ...findings };
}

function normaliseMembers(schema: JsonSchema, raw: JsonObject, path: Fault["path"], findings: Findings): JsonObject {
  const properties = Object.entries(schema.properties ?? {});
  const { bySpelling, unknown } = namesOf(schema);
  const members: JsonObject = {};
  for (const [spelling, given] of Object.entries(raw)) {
    const [name, property] = bySpelling.get(fold(spelling)) ?? [];
    if (name === undefined || property === undefined) {
      findings.unknown.push({ path: [...path, spelling], problem: unknown });
      continue;
    }
    const value = normaliseValue(property, given, [...path, name], findings);
    if (isFiller(property, value, schema.required?.includes(name) ?? false)) continue;
    if (name in members && !isDeepStrictEqual(members[name], value)) {
      findings.clashes.push({ path: [...path, name], problem: `is given twice, and \`${spelling}\` disagrees` });
    }
    members[name] ??= value;
  }
  for (const [name, property] of properties) if (property.default !== undefined) members[name] ??= property.default;
  return members;
}

interface Names {
  bySpelling: Map<string, [name: string, property: JsonSchema]>;
  /** The problem with any other name. */
  unknown: string;
}

const namesByProperties = new WeakMap<object, Names>();

function namesOf({ properties = {} }: JsonSchema): Names {
  const known = namesByProperties.get(properties);
  if (known) return known;
  const names: Names = {
    bySpelling: new Map(),
    unknown: `is not known (known: ${Object.keys(properties).join(", ")})`,
  };
  // Reversed, so that the first to claim a spelling keeps it.
  for (const [name, property] of Object.entries(properties).toReversed()) {
    for (const spelling of [name, ...(property["x-aliases"] ?? [])])
      names.bySpelling.set(fold(spelling), [name, property]);
  }
  namesByProperties.set(properties, names);
  return names;
}

function fold(name: string): string {
  return name.replaceAll(/[_-]/g, "").toLowerCase();
}

/** Models fill the arguments they have no use for with null, "", 0 or []. None of those may ever clear data. */
function isFiller(property: JsonSchema, value: unknown, required: boolean): boolean {
  if (value === "") return !property["x-may-be-empty"];
  const isBelowLeast = Array.isArray(value)
    ? value.length === 0 && property.minItems === 1
    : value === 0 && property.minimum === 1;
  return value == null || (isBelowLeast && !required);
}

function normaliseValue(union: JsonSchema, given: unknown, path: Fault["path"], findings: Findings): unknown {
  const types = typesOf(union);
  const type = types.find((candidate) => hasType(given, candidate)) ?? types[0];
  const schema = narrow(union, type);
  const excess = typeof given === "string" && type && type !== "string" && findings.excessOf(given);
  if (excess) findings.clashes.push({ path, problem: excess });
  const value = excess ? given : convert(given, type);
  const { items } = schema;
  if (Array.isArray(value) && items) return value.map((item, i) => normaliseValue(items, item, [...path, i], findings));
  if (isObject(value) && schema.properties) return normaliseMembers(schema, value, path, findings);
  if (typeof value !== "string") return value;
  if (schema.format === "date-time") return toTimestamp(value) ?? value;
  return schema.enum?.find((option) => String(option).toLowerCase() === value.toLowerCase()) ?? value;
}

function convert(value: unknown, type: JsonType | undefined): unknown {
  if (type === "string") return Number.isSafeInteger(value) ? String(value) : value;
  if (type === undefined || typeof value !== "string") return value;
  try {
    const parsed: unknown = JSON.parse(type === "boolean" ? value.toLowerCase() : value);
    return hasType(parsed, type) ? parsed : value;
  } catch {
    return value;
  }
}

function hasType(value: unknown, type: JsonType): boolean {
  if (type === "array") return Array.isArray(value);
  if (type === "object") return isObject(value);
  return type === "integer" ? Number.isInteger(value) : typeof value === type;
}
