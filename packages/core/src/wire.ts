import { highestEffect } from "./call-facts.ts";
import { extend, type JsonSchema, mapSubschemas, narrow, typesOf } from "./json-schema.ts";
import { definition, type Tool } from "./tool.ts";

/** A tool as `tools/list` sends it. */
export interface WireTool {
  name: string;
  title: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema: ObjectSchema;
  annotations: { title: string; readOnlyHint: boolean; destructiveHint?: boolean };
}

type ObjectSchema = { type: "object"; [keyword: string]: unknown };

/** What a model needs to make a call. Other constraints cost tokens in every request and are explained when broken. */
const INPUT_KEYWORDS = [
  "type",
  "description",
  "enum",
  "default",
  "maximum",
  "maxItems",
  "items",
  "properties",
  "required",
];

export function toWire(tool: Tool): WireTool {
  const { name, title, description } = tool;
  const effect = highestEffect(tool);
  return {
    name,
    title,
    description,
    inputSchema: { ...portable(tool.projection ? withoutFieldChoices(tool.input) : tool.input), type: "object" },
    outputSchema: { ...unmarked(outputSchema(tool)), type: "object" },
    annotations:
      effect === "read"
        ? { title, readOnlyHint: true }
        : { title, readOnlyHint: false, destructiveHint: effect === "destructive" },
  };
}

/** The choices of `fields` are the members of the items, which any result shows, and a wrong one is answered with them all. */
function withoutFieldChoices(input: JsonSchema): JsonSchema {
  const { fields } = input.properties ?? {};
  return fields ? extend(input, { properties: { fields: { ...fields, items: { type: "string" } } } }) : input;
}

/** Some hosts reject unions, so one is shown as its first type. Validation still accepts the others. */
function portable(schema: JsonSchema): JsonSchema {
  const single = narrow(schema, typesOf(schema)[0]);
  return keep(mapSubschemas(single, portable), (keyword) => INPUT_KEYWORDS.includes(keyword));
}

function outputSchema(tool: Tool): JsonSchema {
  const branches = tool.outputs.map((branch) => (tool.projection ? withOptionalItemMembers(branch) : branch));
  if (tool.composed && tool.effect !== "read") return { ...definition("WriteEnvelope"), anyOf: branches };
  if (tool.effect !== "read") return { ...definition("WriteEnvelope"), anyOf: [...branches, definition("NotWritten")] };
  const [only, ...others] = branches;
  return only && others.length === 0
    ? extend(only, definition("ReadEnvelope"))
    : { ...definition("ReadEnvelope"), anyOf: branches };
}

/** The `fields` argument can leave out any member of an item. */
function withOptionalItemMembers(branch: JsonSchema): JsonSchema {
  const list = branch.properties?.items;
  if (!list?.items) return branch;
  const { required: _required, ...item } = list.items;
  return extend(branch, { properties: { items: { ...list, items: item } } });
}

/** Most of an output is definitions that many tools share, and a host waits for all of them at its start. */
const unmarkedForms = new WeakMap<JsonSchema, JsonSchema>();

function unmarked(schema: JsonSchema): JsonSchema {
  const form =
    unmarkedForms.get(schema) ?? keep(mapSubschemas(schema, unmarked), (keyword) => !keyword.startsWith("x-"));
  unmarkedForms.set(schema, form);
  return form;
}

function keep(schema: JsonSchema, wanted: (keyword: string) => boolean): JsonSchema {
  const kept: JsonSchema = {};
  for (const keyword in schema) if (wanted(keyword)) kept[keyword] = schema[keyword];
  return kept;
}
