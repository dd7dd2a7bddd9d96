import { isObject, type JsonSchema } from "@hubward/core/json-schema";
import { read } from "./output.ts";

export interface SchemaFile extends JsonSchema {
  $defs?: Record<string, JsonSchema>;
}

/** Reads a schema with each `$ref` rewritten to `#/$defs/Name`, the form it has once all definitions are pooled. */
export function readSchema(path: string): SchemaFile {
  try {
    const schema: unknown = JSON.parse(read(path), (key, value: unknown) =>
      key === "$ref" && typeof value === "string" ? value.slice(value.indexOf("#")) : value,
    );
    if (!isObject(schema)) throw new Error("a schema must be an object");
    return schema;
  } catch (error) {
    throw new Error(`${path}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
  }
}

/** The `$defs` of several files in one table. Names become type names, so each may stand only once. */
export function poolDefinitions(paths: string[]): Record<string, JsonSchema> {
  const pool: Record<string, JsonSchema> = {};
  for (const path of paths) {
    for (const [name, definition] of Object.entries(readSchema(path).$defs ?? {})) {
      if (name in pool) throw new Error(`${path}: the definition ${name} already exists in another file`);
      pool[name] = definition;
    }
  }
  return pool;
}
