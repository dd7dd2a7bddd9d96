import { type JsonSchema, typesOf } from "@hubward/core/json-schema";
import { type Format, readFormats } from "../formats.ts";
import type { Output } from "../output.ts";
import { code, linkTo, page, prose, table } from "./markdown.ts";

const BOUNDS = {
  minimum: "at least",
  exclusiveMinimum: "over",
  maximum: "at most",
  maxLength: "length at most",
  maxItems: "length at most",
};

export function formatsTable(): string {
  return table(
    ["Format", "Holds"],
    readFormats().map(({ name, root }) => [`[${name}](formats/${name}.md)`, root.description ?? ""]),
  );
}

export function formatPages(): Output {
  return Object.fromEntries(readFormats().map((format) => [`formats/${format.name}.md`, formatPage(format)]));
}

/** A definition that takes more than a few words has a section of its own. The others are described where used. */
function formatPage({ name, path, root, $defs }: Format): string {
  const mentioned = new Set<string>();

  function target({ $ref }: JsonSchema): [name: string, definition: JsonSchema] | undefined {
    if ($ref === undefined) return undefined;
    const key = $ref.slice($ref.lastIndexOf("/") + 1);
    if (!$defs[key]) throw new Error(`${path}: there is no definition ${key}`);
    return [key, $defs[key]];
  }

  function inlined(schema: JsonSchema): JsonSchema {
    const [, definition] = target(schema) ?? [];
    if (!definition || definition.properties || definition.anyOf || definition["x-expects"]) return schema;
    const { $ref: _ref, ...own } = schema;
    return { ...inlined(definition), ...own };
  }

  function meaningOf(schema: JsonSchema): string {
    const [, definition] = target(schema) ?? [];
    return [schema.description, !definition?.properties && definition?.description].filter(Boolean).join(" ");
  }

  function typeOf(given: JsonSchema): string {
    const schema = inlined(given);
    const [key] = target(schema) ?? [];
    if (key !== undefined) {
      mentioned.add(key);
      return linkTo(key);
    }
    if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
    if (schema.items) return `list of ${typeOf(schema.items)}`;
    if (typeof schema.additionalProperties === "object") return `map to ${typeOf(schema.additionalProperties)}`;
    return plainType(schema);
  }

  function rowsOf(given: JsonSchema, prefix = ""): string[][] {
    const { properties = {}, required = [], anyOf = [], items, additionalProperties: rest } = inlined(given);
    const below = (step: string): string => (prefix ? `${prefix}.${step}` : step);
    return [
      ...Object.entries(properties).flatMap(([key, member]) => [
        [code(below(key)), typeOf(member), required.includes(key) ? "yes" : "", meaningOf(member)],
        ...rowsOf(member, below(key)),
      ]),
      ...anyOf.flatMap((branch) => rowsOf(branch, prefix)),
      ...(items ? rowsOf(items, `${prefix}[]`) : []),
      ...(typeof rest === "object" ? rowsOf(rest, below("*")) : []),
    ];
  }

  const members = (schema: JsonSchema): string => table(["Member", "Type", "Required", "Meaning"], rowsOf(schema));
  const blocks = [
    `# Format ${code(name)}`,
    `${prose(root.description ?? "")} Its schema is [${code(path)}](../../../../${path}).`,
    members(root),
  ];
  // The set grows as its sections mention more.
  for (const key of mentioned) {
    const definition = $defs[key] ?? {};
    const type = definition.properties ? "" : `Type: ${typeOf(definition)}.`;
    blocks.push(`## ${key}`, prose(definition.description ?? ""), prose(type), members(definition));
  }
  return page(...blocks);
}

function plainType(schema: JsonSchema): string {
  const values = schema.enum ?? ("const" in schema ? [schema.const] : undefined);
  if (values) return values.map((value) => code(String(value))).join(", ");
  const bounds = Object.entries(BOUNDS).flatMap(([keyword, words]) =>
    typeof schema[keyword] === "number" ? `${words} ${schema[keyword]}` : [],
  );
  const limits = [...(typeof schema["x-expects"] === "string" ? [schema["x-expects"]] : []), ...bounds].join("; ");
  return `${typesOf(schema).join(" or ") || "any"}${limits && ` (${limits})`}`;
}
