import type { Tool } from "@hubward/core";
import {
  definition,
  fillerOf,
  type JsonObject,
  type JsonSchema,
  mapValues,
  scriptOutputsOf,
} from "@hubward/core/internal";
import type { Shape } from "./protocol.ts";

/** What a read's result can have, with these arguments. */
export function shapeOfResult(tool: Tool, args: JsonObject): Shape {
  const own = merge(scriptOutputsOf(tool, args).map(toShape)).members;
  if (!own) return {};
  const file = own.files?.item?.members;
  if (file?.patch && tool.input.properties?.detail && args.detail !== "full_patch")
    file.patch = { needs: 'detail: "full_patch"' };
  const members = { ...own, ...toShape(definition("ReadEnvelope")).members };
  const wanted: unknown[] = Array.isArray(args.fields) && tool.projection ? args.fields : [];
  const all = Object.entries(members.items?.item?.members ?? {});
  if (wanted.length === 0 || all.length === 0) return { members };
  const item = { members: Object.fromEntries(all.filter(([name]) => wanted.includes(name))) };
  return { members: { ...members, items: { item } } };
}

export function toShape(schema: JsonSchema): Shape {
  if (schema.anyOf) return merge(schema.anyOf.map(toShape));
  const { properties, items, additionalProperties } = schema;
  return {
    members: properties && !additionalProperties ? mapValues(properties, toShape) : undefined,
    item: items && toShape(items),
    filler: fillerOf(schema),
  };
}

/** A member that only some of several shapes have tells them apart, so it is not filled in. */
function merge(shapes: Shape[]): Shape {
  const [first = {}] = shapes;
  if (shapes.length <= 1) return first;
  const names = new Set(shapes.flatMap(({ members = {} }) => Object.keys(members)));
  const items = shapes.flatMap(({ item }) => item ?? []);
  const members = [...names].map((name) => {
    const those = shapes.flatMap((shape) => shape.members?.[name] ?? []);
    return [name, { ...merge(those), ...(those.length < shapes.length && { filler: undefined }) }] as const;
  });
  return {
    members: shapes.every((shape) => shape.members) ? Object.fromEntries(members) : undefined,
    item: items.length > 0 ? merge(items) : undefined,
    filler: first.filler,
  };
}
