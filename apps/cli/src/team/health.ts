import { setTimeout } from "node:timers/promises";
import type { Store } from "@hubward/store";
import { Hono } from "hono";

const PATIENCE_MS = 2000;
const FRESH_MS = 500;

/** `/healthz` says that the process answers, and `/readyz` that it should be sent requests. */
export function healthRoutes(store: Store | undefined, stopping: AbortSignal): Hono {
  const isStoreUp = sparing(async () => (await store?.get("readyz"), true));
  return new Hono()
    .get("/healthz", (c) => c.json({ status: "ok" }))
    .get("/readyz", async (c) => {
      if (stopping.aborted) return c.json({ status: "stopping" }, 503);
      return (await isStoreUp()) ? c.json({ status: "ok" }) : c.json({ status: "store_unreachable" }, 503);
    });
}

/**
 * `read`, for a route that anybody may ask as often as they like: requests share one read, also for a moment after it.
 * It gives nothing if the read fails or is late.
 */
export function sparing<Value>(read: () => Promise<Value>): () => Promise<Value | undefined> {
  let reading: Promise<Value | undefined> | undefined;
  let freshUntil = 0;
  return () => {
    if (!reading || performance.now() > freshUntil) {
      freshUntil = Infinity;
      reading = read()
        .catch(() => undefined)
        .finally(() => (freshUntil = performance.now() + FRESH_MS));
    }
    return Promise.race([reading, setTimeout(PATIENCE_MS, undefined, { ref: false })]);
  };
}
