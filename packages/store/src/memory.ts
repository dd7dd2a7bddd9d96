import { LRUCache } from "lru-cache";
import type { Store } from "./store.ts";

const MAX_BYTES = 64 * 2 ** 20;

interface Entry {
  value: string;
  expiresAt: number;
}

/** A store for one process. When it is full, the entries used longest ago go first. */
export function memoryStore(now: () => number = () => Date.now()): Store {
  const entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ value }, key) => 100 + key.length + value.length,
  });

  function live(key: string): Entry | undefined {
    const entry = entries.get(key);
    return entry && entry.expiresAt > now() ? entry : undefined;
  }

  return {
    async put(key, value, lifetimeMs) {
      entries.set(key, { value, expiresAt: now() + lifetimeMs });
    },
    async get(key) {
      return live(key)?.value;
    },
    async take(key) {
      const entry = live(key);
      entries.delete(key);
      return entry?.value;
    },
    async count(key, lifetimeMs) {
      const { value, expiresAt } = live(key) ?? { value: "0", expiresAt: now() + lifetimeMs };
      const count = Number(value) + 1;
      entries.set(key, { value: String(count), expiresAt });
      return count;
    },
  };
}
