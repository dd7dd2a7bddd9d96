import { outputsOf } from "./call-facts.ts";
import { type JsonObject, type JsonSchema, typesOf } from "./json-schema.ts";
import type { Tool } from "./tool.ts";

/** `full` is for a compiler. `short` is for a model, and gives no type to a member that is a string. */
type Style = "full" | "short";

/** A script pages with `items`, and never writes. */
const NOT_FOR_SCRIPTS = ["confirm", "cursor", "after", "page"];

/** The types of a tool's arguments and result, for those of its methods that answer alike. */
export interface Overload {
  input: string;
  result: string;
  /** Of its list, if it has one. */
  item?: string;
}

/** A tool as a script calls it, for a model: one line for each overload. */
export function signatureOf(tool: Tool): string {
  return overloadsOf(tool, "short")
    .map(({ input, result }) => `${tool.name}(${input}):${result}`)
    .join("\n");
}

export function overloadsOf(tool: Tool, style: Style): Overload[] {
  const unused = style === "full" ? ["confirm"] : NOT_FOR_SCRIPTS;
  const properties = Object.fromEntries(
    Object.entries(tool.input.properties ?? {}).filter(([name]) => !unused.includes(name)),
  );
  const byResult = new Map<string, string[]>();
  for (const method of Object.keys(tool.methods ?? { "": {} })) {
    const result = resultOf(tool, method, style);
    byResult.set(result, [...(byResult.get(result) ?? []), method]);
  }
  return [...byResult].map(([result, methods], index) => {
    const own = tool.methods ? { ...properties, method: { enum: methods } } : properties;
    // A model needs the other arguments only once.
    const input =
      style === "short" && index > 0
        ? `{method:${typeOf({ enum: methods }, style)},…}`
        : typeOf({ ...tool.input, properties: own }, style);
    const lists = tool.effect === "read" ? scriptOutputsOf(tool, { method: methods[0] }).map(listIn) : [];
    const item = lists.find((list) => list !== undefined)?.items;
    return { input, result, item: item && typeOf(item, style, true) };
  });
}

/** A call's outputs without the members that its items never have, which a script would take for zero. */
export function scriptOutputsOf(tool: Tool, args: JsonObject): JsonSchema[] {
  const { neverListed = [] } = tool;
  return outputsOf(tool, args).map((shape) => {
    const list = shape.properties?.items;
    if (!list?.items?.properties) return shape;
    const kept = Object.entries(list.items.properties).filter(([name]) => !neverListed.includes(name));
    const items = { ...list, items: { ...list.items, properties: Object.fromEntries(kept) } };
    return { ...shape, properties: { ...shape.properties, items } };
  });
}

/** The members that come in pages. A commit has `files`, and every other list `items`. */
export const LIST_MEMBERS: string[] = ["items", "files"];

function listIn({ properties = {} }: JsonSchema): JsonSchema | undefined {
  return LIST_MEMBERS.map((name) => properties[name]).find((list) => list !== undefined);
}

/** What a script's member of a result is when GitHub has left it out: a list is empty, and so is a text. */
export function fillerOf(schema: JsonSchema): [] | "" | undefined {
  if (schema.type === "array") return [];
  return schema.type === "string" && schema["x-prose"] ? "" : undefined;
}

const IDENTIFIER = /(?:^|_)(?:number|id|sha|ref|url)$|^tag_name$/;

/** Whether a member of a write's result names a thing, so that a later step can refer to it. */
export function isIdentifier(member: string): boolean {
  return IDENTIFIER.test(member.slice(member.lastIndexOf(".") + 1));
}

/** The part of a write's result that is known, as references, before it is made. */
export function identifiersOnly({ properties = {} }: JsonSchema, depth = 1): JsonSchema {
  const kept = Object.entries(properties).flatMap(([name, member]): [string, JsonSchema][] => {
    if (!member.properties) return isIdentifier(name) ? [[name, member]] : [];
    const inner = depth > 0 ? identifiersOnly(member, depth - 1) : {};
    return inner.required?.length ? [[name, inner]] : [];
  });
  return { type: "object", properties: Object.fromEntries(kept), required: kept.map(([name]) => name) };
}

function resultOf(tool: Tool, method: string, style: Style): string {
  const shapes = scriptOutputsOf(tool, { method }).map((shape) => {
    if (tool.effect !== "read") return identifiersOnly(shape);
    const paging = {
      total: { type: "integer" },
      next: { properties: { cursor: { type: "string" } }, required: ["cursor"] },
    } satisfies JsonSchema["properties"];
    const isPaged = style === "full" || shape.properties?.items !== undefined;
    return isPaged
      ? { ...shape, properties: { ...shape.properties, ...(style === "full" ? paging : { total: paging.total }) } }
      : shape;
  });
  return [...new Set(shapes.map((shape) => typeOf(shape, style, true)))].join("|");
}

function typeOf(schema: JsonSchema, style: Style, isResult = false): string {
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join("|");
  if (schema.properties) {
    const members = Object.entries(schema.properties).map(([name, member]) => {
      const isThere = schema.required?.includes(name) || (isResult && fillerOf(member) !== undefined);
      // A result has all its members unless `fields` names some, so its choices tell a model nothing.
      const type =
        name === "fields" && member.items?.enum && style === "short" ? "string[]" : typeOf(member, style, isResult);
      const key = /^\w+$/.test(name) ? name : JSON.stringify(name);
      return `${key}${isThere ? "" : "?"}${style === "short" && type === "string" ? "" : `:${type}`}`;
    });
    return `{${members.join(",")}}`;
  }
  if (schema.anyOf && style === "full") return schema.anyOf.map((branch) => typeOf(branch, style, isResult)).join("|");
  const [first = "unknown"] = typesOf(schema);
  if (first === "array") {
    const items = schema.items ?? schema.anyOf?.[0]?.items ?? {};
    const item = typeOf(items, style, isResult);
    return (items.enum ?? items.anyOf) ? `(${item})[]` : `${item}[]`;
  }
  if (first === "object")
    return schema.anyOf?.[0] ? typeOf(schema.anyOf[0], style, isResult) : "Record<string,unknown>";
  return first === "integer" ? "number" : first;
}
