import { findErrors, parsePointer } from "../faults.ts";
import { type JsonSchema, typesOf } from "../json-schema.ts";
import { toTimestamp } from "../timestamp.ts";
import type { Parsed } from "./syntax.ts";

/** Mends, in place, what breaks `schema` but has only one meaning: `READ` for `read`, `"60"` for 60, `"true"` for true, a time as git prints it. */
export async function mendSpellings(schema: JsonSchema, document: Pick<Parsed, "value" | "exact">): Promise<void> {
  for (const { data, parentSchema = {}, instancePath } of await findErrors(schema, document.value)) {
    const meant = typeof data === "string" ? meaningOf(data.trim().toLowerCase(), parentSchema) : undefined;
    if (meant === undefined) continue;
    const path = parsePointer(instancePath, document.value);
    const key = path.pop();
    for (const root of [document.value, document.exact]) {
      const parent = path.reduce((value: unknown, step) => Reflect.get(Object(value), step), root);
      if (key !== undefined) Reflect.set(Object(parent), key, meant);
    }
  }
}

function meaningOf(text: string, schema: JsonSchema): unknown {
  const listed = schema.enum ?? /^\^\(([\w|]+)\)\$$/.exec(String(schema.pattern))?.[1]?.split("|");
  const choices: unknown[] | undefined = schema.const === undefined ? listed : [schema.const];
  if (choices) return choices.find((choice) => String(choice).toLowerCase() === text);
  if (isTime(schema)) return toTimestamp(text);
  const types = typesOf(schema);
  if (types.includes("string")) return undefined;
  if (types.includes("boolean") && (text === "true" || text === "false")) return text === "true";
  // "1.000" may be a thousand, and "010" eight.
  const isNumber = (types.includes("integer") || types.includes("number")) && String(Number(text)) === text;
  return isNumber && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Only the pattern of a time takes this one and not its year alone. */
function isTime({ pattern }: JsonSchema): boolean {
  const takes = (text: string): boolean => typeof pattern === "string" && new RegExp(pattern, "u").test(text);
  return takes("2026-01-31T09:00:00Z") && !takes("2026");
}
