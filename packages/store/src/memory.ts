import { LRUCache } from "lru-cache";
import { kindOf, type Line, type Store } from "./store.ts";

const MAX_BYTES = 64 * 2 ** 20;

interface Entry {
  value: string;
  expiresAt: number;
}

/** A store for one process. When it is full, the values used longest ago go first; logs are kept whole. */
export function memoryStore(now: () => number = () => Date.now()): Store {
  const entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ value }, key) => 100 + key.length + value.length,
  });
  const logs = new Map<string, Line[]>();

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
    async append(log, write) {
      const lines = logs.get(log) ?? [];
      const line = { number: lines.length + 1, text: write(lines.at(-1)) };
      lines.push(line);
      logs.set(log, lines);
      return line;
    },
    async read(log, range) {
      const lines = logs.get(log) ?? [];
      if ("after" in range) return lines.slice(range.after, range.after + range.limit);
      const end = Math.max(0, Math.min(range.before - 1, lines.length));
      return lines.slice(Math.max(0, end - range.limit), end).toReversed();
    },
    async close() {},
  };
}
