import { LRUCache } from "lru-cache";
import { kindOf, type Values } from "./store.ts";

const MAX_BYTES = 64 * 2 ** 20;

interface Entry {
  value: string;
  expiresAt: number;
}

/** Values for one process, at no cost to its start. When it is full, those used longest ago go first. */
export function memoryValues(now: () => number = () => Date.now()): Values {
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
    async swap(key, expected, value, lifetimeMs) {
      if (live(key)?.value !== expected) return false;
      entries.set(key, { value, expiresAt: now() + lifetimeMs });
      return true;
    },
    async list(kind) {
      return [...entries.keys()].filter((key) => kindOf(key) === kind).flatMap((key) => live(key)?.value ?? []);
    },
  };
}
