import { isObject, type JsonObject } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";

/** What `call` needs to know of a value, read leniently: the schema may be any server's. */
export interface Shape {
  /** Empty when the schema does not say. */
  types: string[];
  choices: unknown[];
  items?: Shape;
}

export interface Parameter extends Shape {
  name: string;
  description: string;
  required: boolean;
  default?: unknown;
}

export function parametersOf({ inputSchema: { properties = {}, required = [] } }: Tool): Parameter[] {
  return Object.entries(properties).map(([name, schema]) => {
    const { description, default: fallback }: JsonObject = isObject(schema) ? schema : {};
    return {
      ...shapeOf(schema),
      name,
      description: typeof description === "string" ? description : "",
      required: required.includes(name),
      default: fallback,
    };
  });
}

export function shapeOf(schema: unknown): Shape {
  const branches = (isObject(schema) ? [schema, schema.anyOf, schema.oneOf] : []).flat().filter(isObject);
  const all = (keyword: string): unknown[] => branches.flatMap((branch) => branch[keyword] ?? []);
  const choices = [...all("enum"), ...all("const")];
  const declared = all("type").length > 0 ? all("type") : choices.map((choice) => typeof choice);
  const types = [...new Set(declared)].filter((type) => typeof type === "string").filter((type) => type !== "null");
  return { types, choices, ...(types.includes("array") && { items: shapeOf(all("items")[0]) }) };
}
