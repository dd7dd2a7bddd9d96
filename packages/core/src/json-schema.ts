export type JsonType = "object" | "array" | "string" | "integer" | "number" | "boolean" | "null";

/** The keywords Hubward interprets itself. Any other is left to the validator. */
export interface JsonSchema {
  type?: JsonType | JsonType[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: boolean | JsonSchema;
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  enum?: unknown[];
  default?: unknown;
  $ref?: string;
  /** Input: other spellings of this argument. Case and underscores never matter, so those need no entry. */
  "x-aliases"?: string[];
  /** Input: words that callers reach for in place of this argument's name. Unlike an alias, none names it in a policy. */
  "x-synonyms"?: string[];
  /**
   * Input: each example of a spelling, with the pattern of what to take out of such a value; they apply in order. A
   * named group is the value of the argument of that name, and one called `host` must be the server's. No pattern
   * starts with a lookbehind of open length, which would be tried at every place and take quadratic time.
   */
  "x-spellings"?: Record<string, string>;
  /** Input: the pattern of each likely slip, with the problem to report. */
  "x-slips"?: Record<string, string>;
  /** Input: what stands between the items of a list in one string, whichever of the two forms this argument has. */
  "x-separator"?: string;
  /** Input: a number above `maximum` means that. */
  "x-clamped"?: boolean;
  /** Input: a date without a time means the end of that day. */
  "x-whole-day"?: boolean;
  /** Input: what the handler chooses, wherever it can, if this is left out. A call that says so is the same call. */
  "x-presumed"?: unknown;
  /** Input: arguments that hosts add, which cannot change an answer. */
  "x-ignored"?: string[];
  /** Input: an empty string is a value here, not a filler. */
  "x-may-be-empty"?: boolean;
  /** Output: text that other people wrote, which is sanitised. */
  "x-prose"?: boolean;
  /** Output: text that other people wrote, which is kept byte for byte. */
  "x-verbatim"?: boolean;
  /** Output: this member is withheld when a row of the list of that name, beside it, is. */
  "x-withheld-with"?: string;
  /** Output: this object is not public, even in a public repository, when a member has one of these values. */
  "x-harmless"?: boolean;
  "x-private-when"?: Record<string, unknown[]>;
  /** Output: the dotted path to the login of whoever wrote this object's text; empty where GitHub does not say. */
  "x-author"?: string;
  /** Output: the dotted path to the `owner/name` of the repository this object is from. */
  "x-repository"?: string;
  /** Output: the methods that answer in this branch's shape. */
  "x-methods"?: string[];
  [keyword: string]: unknown;
}

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function mapValues<From, To>(
  record: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  // This runs for every schema at a start, when destructuring an entry is still slow.
  return Object.fromEntries(Object.entries(record).map((entry) => [entry[0], map(entry[1], entry[0])]));
}

/** A copy of `schema` in which `map` has replaced each direct subschema. */
export function mapSubschemas(schema: JsonSchema, map: (subschema: JsonSchema) => JsonSchema): JsonSchema {
  const { properties, additionalProperties, items, anyOf } = schema;
  const copy = { ...schema };
  if (properties) copy.properties = mapValues(properties, (property) => map(property));
  if (typeof additionalProperties === "object") copy.additionalProperties = map(additionalProperties);
  if (items) copy.items = map(items);
  if (anyOf) copy.anyOf = anyOf.map((branch) => map(branch));
  return copy;
}

/** One schema with the members of both. */
export function extend(base: JsonSchema, more: JsonSchema): JsonSchema {
  return {
    ...base,
    ...more,
    ...(base.properties && { properties: { ...base.properties, ...more.properties } }),
    ...(base.required && { required: [...new Set([...base.required, ...(more.required ?? [])])] }),
  };
}

export function typesOf(schema: JsonSchema): JsonType[] {
  return (schema.anyOf ?? [schema]).flatMap((branch) => branch.type ?? []);
}

/** A union as one schema of `type`: the members of all such branches, requiring what every one of them requires. */
export function narrow({ anyOf, ...schema }: JsonSchema, type: JsonType | undefined): JsonSchema {
  const branches = anyOf?.filter((branch) => branch.type === type) ?? [];
  const { required, ...merged } = branches.reduce(extend, schema);
  const common = required?.filter((name) => branches.every((branch) => branch.required?.includes(name)));
  return { ...merged, type, ...(common?.length && { required: common }) };
}
