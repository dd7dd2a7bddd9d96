import { storeFailed } from "@hubward/core/internal";
import type { Values } from "@hubward/store/internal";

/** What calls need of a store's values. */
export type CallStore = Omit<Values, "list">;

export function forCalls(store: Values, log: (line: string) => void): CallStore {
  const away = (error: unknown): never => {
    throw storeFailed(error, log);
  };
  return {
    get: (key) => store.get(key).catch(away),
    put: (key, value, lifetimeMs) => store.put(key, value, lifetimeMs).catch(away),
    take: (key) => store.take(key).catch(away),
    count: (key, lifetimeMs) => store.count(key, lifetimeMs).catch(away),
    swap: (key, expected, value, lifetimeMs) => store.swap(key, expected, value, lifetimeMs).catch(away),
  };
}
