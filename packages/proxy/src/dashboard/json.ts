import { isObject, type JsonObject, stringifyJson } from "@hubward/core/internal";
import type { Context } from "hono";

export async function readBody(c: Context): Promise<JsonObject> {
  const body: unknown = await c.req.json().catch(() => undefined);
  return isObject(body) ? body : {};
}

/** A call's arguments may hold a `bigint`. */
export function exactJson(c: Context, value: unknown): Response {
  return c.body(stringifyJson(value), 200, { "content-type": "application/json" });
}
