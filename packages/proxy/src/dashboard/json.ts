import { isObject, type JsonObject, stringifyJson } from "@hubward/core/internal";
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";

const limit = bodyLimit({ maxSize: 2 ** 16, onError: (c) => c.json({ error: "The request is over 64 KiB." }, 413) });

export const limitBody: MiddlewareHandler = (c, next) => {
  // Hono copies a request that states no length, and the stand-in that Node's adapter gives cannot be copied.
  const { url, method, headers, body, signal } = c.req.raw;
  const copy = { method, headers, body, signal, duplex: "half" as const };
  if (body) c.req.raw = new Request(url, copy);
  return limit(c, next);
};

export async function readBody(c: Context): Promise<JsonObject> {
  const body: unknown = await c.req.json().catch(() => undefined);
  return isObject(body) ? body : {};
}

/** A call's arguments may hold a `bigint`. */
export function exactJson(c: Context, value: unknown): Response {
  return c.body(stringifyJson(value), 200, { "content-type": "application/json" });
}
