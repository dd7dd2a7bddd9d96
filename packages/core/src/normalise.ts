import { isDeepStrictEqual } from "node:util";
import { namesOf } from "./argument-names.ts";
import { convert, hasType, optionFor } from "./convert.ts";
import type { Fault } from "./faults.ts";
import { jsonMeter } from "./json-limits.ts";
import { isObject, type JsonObject, type JsonSchema, narrow, typesOf } from "./json-schema.ts";
import { isSameHost, respell, type Sibling, slipIn } from "./respell.ts";
import { fold } from "./spelling.ts";
import { toTimestamp } from "./timestamp.ts";
import type { Tool } from "./tool.ts";

export interface Normalised {
  /** The known arguments, under their declared names and in their clean form where they have one. */
  args: JsonObject;
  /** Arguments that the schema lacks. They are not in `args`. */
  unknown: UnknownArgument[];
  /** Faults that validation cannot see, such as two spellings that disagree, or a link to another host. */
  clashes: Fault[];
}

interface UnknownArgument extends Fault {
  /** Ignoring it cannot change which data a read returns. */
  isHarmless: boolean;
}

/** What holds for the whole call. */
interface Reading extends Omit<Normalised, "args"> {
  host: string;
  excessOf: ReturnType<typeof jsonMeter>;
}

/** Where a value is, and how its spelling reaches the arguments beside it. */
interface Place {
  path: Fault["path"];
  sibling: Sibling;
  state: (name: string, value: string) => void;
}

/** No more are named in an error, so no more need a guess at their meaning. */
export const MAX_NAMED = 100;

/**
 * Turns what people and models really send into what the schema says. What cannot be read so is left for validation to
 * name. A link in the place of a name must lead to `host`.
 */
export function normalise({ input }: Pick<Tool, "input">, raw: JsonObject, host = "github.com"): Normalised {
  const findings: Omit<Normalised, "args"> = { unknown: [], clashes: [] };
  return { args: normaliseMembers(input, raw, [], { ...findings, host, excessOf: jsonMeter() }), ...findings };
}

function normaliseMembers(schema: JsonSchema, raw: JsonObject, path: Fault["path"], reading: Reading): JsonObject {
  const { properties = {}, required = [] } = schema;
  const names = namesOf(schema);
  const members: JsonObject = {};
  // What a spelling states of another argument joins the end, and is read like the rest.
  const entries: [spelling: string, given: unknown, statedBy?: string][] = Object.entries(raw);
  for (const [spelling, given, statedBy] of entries) {
    const [name, property] = names.find(spelling) ?? [];
    if (name === undefined || property === undefined) {
      const problem = reading.unknown.length < MAX_NAMED ? names.problemWith(spelling) : "is not known";
      reading.unknown.push({ path: [...path, spelling], problem, isHarmless: isHarmless(schema, spelling, given) });
      continue;
    }
    const place: Place = {
      path: [...path, name],
      sibling: (part) => siblingOf(name, part, properties),
      state: (other, value) => void entries.push([other, value, name]),
    };
    const value = normaliseValue(property, given, place, reading);
    if (isFiller(property, value, required.includes(name))) continue;
    members[name] ??= value;
    // Only owners and repositories are stated, and GitHub takes those in any case.
    const [first, second] = [members[name], value].map((one) => (statedBy ? JSON.stringify(one).toLowerCase() : one));
    if (!isDeepStrictEqual(first, second))
      reading.clashes.push({ path: place.path, problem: `is given twice, and \`${statedBy ?? spelling}\` disagrees` });
  }
  for (const [name, { default: usual }] of Object.entries(properties)) if (usual !== undefined) members[name] ??= usual;
  return members;
}

/** The `owner` of `related_repo` is `related_owner`. */
function siblingOf(name: string, part: string, properties: Record<string, JsonSchema>): string | undefined {
  const prefix = name.slice(0, name.indexOf("_") + 1);
  return [prefix + part, part].find((other) => Object.hasOwn(properties, other));
}

function isHarmless(schema: JsonSchema, spelling: string, given: unknown): boolean {
  if (schema["x-ignored"]?.some((name) => fold(name) === fold(spelling))) return true;
  return isEmpty(given) || (fold(spelling) === "page" && (given === 0 || given === 1 || given === "1"));
}

export function isEmpty(value: unknown): boolean {
  return value == null || value === "" || (typeof value === "object" && Object.keys(value).length === 0);
}

/** Models fill the arguments they have no use for with null, "", 0 or []. None of those may ever clear data. */
function isFiller(property: JsonSchema, value: unknown, required: boolean): boolean {
  if (value === "") return !property["x-may-be-empty"];
  const isBelowLeast = Array.isArray(value)
    ? value.length === 0 && property.minItems === 1
    : value === 0 && property.minimum === 1;
  return value == null || (isBelowLeast && !required);
}

function normaliseValue(union: JsonSchema, given: unknown, place: Place, reading: Reading): unknown {
  const { path } = place;
  const types = typesOf(union);
  const type = types.find((candidate) => hasType(given, candidate)) ?? types[0];
  const schema = narrow(union, type);
  const excess = typeof given === "string" && type && type !== "string" && reading.excessOf(given);
  if (excess) {
    reading.clashes.push({ path, problem: excess });
    return given;
  }
  const value = convert(typeof given === "string" ? clean(schema, given, place, reading) : given, schema, type);
  const { items, maximum } = schema;
  if (Array.isArray(value) && items)
    return value.map((item, i) => normaliseValue(items, item, { ...place, path: [...path, i] }, reading));
  if (isObject(value) && schema.properties) return normaliseMembers(schema, value, path, reading);
  if (typeof value === "number" && schema["x-clamped"]) return Math.min(value, Number(maximum));
  if (typeof value !== "string") return value;
  if (schema.format === "date-time") return toTimestamp(value, schema["x-whole-day"]) ?? value;
  return schema.enum ? optionFor(value, schema.enum) : value;
}

function clean(schema: JsonSchema, given: string, { path, sibling, state }: Place, reading: Reading): string {
  const { text, states, host } = respell(schema, given, sibling);
  for (const [name, value] of Object.entries(states)) state(name, value);
  const isElsewhere = host !== undefined && !isSameHost(host, reading.host);
  const problem = isElsewhere ? `is on ${host.slice(0, 100)}, not on ${reading.host}` : slipIn(schema, text);
  if (problem) reading.clashes.push({ path, problem });
  return text;
}
