import { isObject, type JsonObject, type JsonSchema } from "@hubward/core";
import type { Call } from "../call/call.ts";
import { conform } from "./conform.ts";
import { sanitise } from "./sanitise.ts";

/** A value as the caller may see it, and the schema that it follows. */
export interface Shown {
  value: JsonObject;
  schema: JsonSchema;
}

/** Gives a handler's value the first of `shapes` that it has the members for, and cleans other people's text in it. */
export function present(call: Call, draft: object, shapes: JsonSchema[]): Shown {
  const schema = shapes.find(({ required = [] }) => required.every((name) => Reflect.get(draft, name) != null));
  if (!schema) throw new Error(`GitHub's reply lacks members that every result of ${call.tool.name} has.`);
  const value = selectFields(call, conform(draft, schema));
  return { value: sanitise(value, schema, call.warn), schema };
}

function selectFields({ tool: { projection }, args: { fields } }: Call, value: JsonObject): JsonObject {
  if (!projection || !Array.isArray(value.items)) return value;
  const wanted: unknown[] = Array.isArray(fields) && fields.length > 0 ? fields : projection;
  const select = (item: JsonObject): JsonObject =>
    Object.fromEntries(Object.entries(item).filter(([name]) => wanted.includes(name)));
  return { ...value, items: value.items.filter(isObject).map(select) };
}
