import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { memoryStore } from "./memory.ts";
import type { Store } from "./store.ts";

/** The file that holds a user's records unless they name another. */
export function defaultStore(env: NodeJS.ProcessEnv = process.env): string {
  return join(env.HUBWARD_HOME?.trim() || envPaths("hubward", { suffix: "" }).data, "hubward.db");
}

/** Opens `memory` or a SQLite file, which is created or brought up to date as needed. */
export async function openStore(location: string = defaultStore()): Promise<Store> {
  if (location === "memory" || location === ":memory:") return memoryStore();
  // A URL may hold a password, so it is not repeated.
  if (/^[a-z][a-z\d+]+:\/\//i.test(location)) throw new Error("A store is `memory` or the path of a file, not a URL.");
  try {
    return await (await import("./sql/sqlite.ts")).sqliteStore(resolve(location));
  } catch (cause) {
    throw new Error(
      `The store ${location} cannot be opened: ${cause instanceof Error ? cause.message : String(cause)}`,
      { cause },
    );
  }
}
