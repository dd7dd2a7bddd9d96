import { Failure } from "@hubward/core/internal";
import type { Values } from "@hubward/store/internal";

/** What calls need of a store. */
export type CallStore = Pick<Values, "get" | "put" | "take" | "count">;

/** A store that is away is no bug: the operator hears the cause, and the caller that it may pass. */
export function forCalls(store: Values, log: (line: string) => void): CallStore {
  const away = (error: unknown): never => {
    log(`The store failed: ${String(error)}`);
    throw new Failure("unavailable", "The server could not use its store.", {
      hint: "Call again shortly, and tell the user if it keeps failing. The server's log has the cause.",
    });
  };
  return {
    get: (key) => store.get(key).catch(away),
    put: (key, value, lifetimeMs) => store.put(key, value, lifetimeMs).catch(away),
    take: (key) => store.take(key).catch(away),
    count: (key, lifetimeMs) => store.count(key, lifetimeMs).catch(away),
  };
}
