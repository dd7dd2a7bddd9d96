import { isDeepStrictEqual } from "node:util";
import type { Fault } from "./faults.ts";
import { isObject, type JsonObject, type JsonSchema, type JsonType, narrow, typesOf } from "./json-schema.ts";
import { toTimestamp } from "./timestamp.ts";
import type { Tool } from "./tool.ts";

export interface Normalised {
  /** The known arguments, under their declared names and in their declared types where that is possible. */
  args: JsonObject;
  /** Arguments that the schema lacks. They are not in `args`. */
  unknown: Fault[];
  /** Arguments given twice, in spellings that disagree. */
  clashes: Fault[];
}

type Findings = Omit<Normalised, "args">;

/** Turns what models really send into what the schema says. What cannot be read so is left for validation to name. */
export function normalise(tool: Tool, raw: JsonObject): Normalised {
  const findings: Findings = { unknown: [], clashes: [] };
  return { args: normaliseMembers(tool.input, raw, [], findings), ...findings };
}

function normaliseMembers(schema: JsonSchema, raw: JsonObject, path: Fault["path"], findings: Findings): JsonObject {
  const properties = Object.entries(schema.properties ?? {});
  const members: JsonObject = {};
  for (const [spelling, given] of Object.entries(raw)) {
    const [name, property] = properties.find((entry) => isSpelt(spelling, ...entry)) ?? [];
    if (name === undefined || property === undefined) {
      const known = properties.map(([key]) => key).join(", ");
      findings.unknown.push({ path: [...path, spelling], problem: `is not known (known: ${known})` });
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

function isSpelt(spelling: string, name: string, property: JsonSchema): boolean {
  return [name, ...(property["x-aliases"] ?? [])].some((candidate) => fold(candidate) === fold(spelling));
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
  const value = convert(given, type);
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
