import { isObject, type JsonObject } from "@hubward/core/internal";

// A validator could check less, since most of JSON Schema is legal but not followed here, and would slow every start.

type Side = "input" | "output";
type Check = [expected: string, holds: (value: unknown) => boolean];

const TYPES = ["object", "array", "string", "integer", "number", "boolean"];

const anything: Check = ["", () => true];
const text: Check = ["a string", (value) => typeof value === "string"];
const number: Check = ["a number", Number.isFinite];
const flag: Check = ["true or false", (value) => typeof value === "boolean"];
const list: Check = ["a list that is not empty", (value) => Array.isArray(value) && value.length > 0];
const names: Check = ["a list of strings", (value) => Array.isArray(value) && value.every(text[1])];
const object: Check = ["an object", isObject];
const oneOf = (options: unknown[]): Check => [options.join(" or "), (value) => options.includes(value)];

const STRUCTURE = {
  type: oneOf(TYPES),
  title: text,
  description: text,
  properties: object,
  required: names,
  items: object,
  enum: list,
};

/** The keywords that normalising, shaping and every host can follow. */
const KEYWORDS: Record<Side, Map<string, Check>> = {
  input: new Map(
    Object.entries({
      ...STRUCTURE,
      default: anything,
      anyOf: list,
      additionalProperties: flag,
      minimum: number,
      maximum: number,
      exclusiveMinimum: number,
      exclusiveMaximum: number,
      minLength: number,
      maxLength: number,
      minItems: number,
      maxItems: number,
      uniqueItems: flag,
      pattern: ["a regular expression", isPattern],
      format: oneOf(["date", "date-time"]),
      "x-aliases": names,
      "x-expects": text,
      "x-may-be-empty": flag,
    } satisfies Record<string, Check>),
  ),
  output: new Map(
    Object.entries({
      ...STRUCTURE,
      additionalProperties: oneOf([true]),
      "x-prose": flag,
      "x-verbatim": flag,
      "x-author": text,
      "x-repository": text,
    }),
  ),
};

export function schemaFaults(side: Side, root: unknown): string[] {
  if (!isObject(root) || root.type !== "object" || !isObject(root.properties) || root.anyOf !== undefined) {
    return [`\`${side}\` must be a JSON Schema with \`type: "object"\` and \`properties\`, and no union`];
  }
  const { $schema: _dialect, ...schema } = root;
  return faultsAt(side, schema, KEYWORDS[side]);
}

function faultsAt(path: string, schema: unknown, keywords: Map<string, Check>): string[] {
  if (!isObject(schema)) return [`\`${path}\` must be a schema`];
  const malformed = Object.entries(schema).flatMap(([keyword, value]) => {
    const [expected, holds] = keywords.get(keyword) ?? [];
    if (!holds) return `\`${path}.${keyword}\` is not supported (supported: ${[...keywords.keys()].join(", ")})`;
    return holds(value) ? [] : `\`${path}.${keyword}\` must be ${expected}`;
  });
  const below = subschemasOf(schema).flatMap(([step, subschema]) => faultsAt(`${path}.${step}`, subschema, keywords));
  return [...(malformed.length > 0 ? malformed : gapsIn(schema).map((gap) => `\`${path}\` ${gap}`)), ...below];
}

function gapsIn({ type, anyOf, items, properties, required }: JsonObject): string[] {
  if (type === undefined && anyOf === undefined) return ["needs a `type`"];
  if (type === "array" && items === undefined) return ["needs `items`"];
  return (Array.isArray(required) ? required.map(String) : [])
    .filter((name) => !(isObject(properties) && Object.hasOwn(properties, name)))
    .map((name) => `requires ${name}, which is not among its \`properties\``);
}

function subschemasOf({ properties, items, anyOf }: JsonObject): [step: string, subschema: unknown][] {
  return Object.entries({
    ...under("properties", isObject(properties) ? properties : {}),
    ...under("anyOf", Array.isArray(anyOf) ? anyOf : []),
    ...(isObject(items) && { items }),
  });
}

function under(keyword: string, members: object): JsonObject {
  return Object.fromEntries(Object.entries(members).map(([key, member]) => [`${keyword}.${key}`, member]));
}

function isPattern(value: unknown): boolean {
  try {
    return typeof value === "string" && Boolean(new RegExp(value, "u"));
  } catch {
    return false;
  }
}
