import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { memoryStore } from "./memory.ts";
import type { Store } from "./store.ts";

/** The file that holds a user's records unless they name another. */
export function defaultStore(env: NodeJS.ProcessEnv = process.env): string {
  return join(env.HUBWARD_HOME?.trim() || envPaths("hubward", { suffix: "" }).data, "hubward.db");
}

/** Opens `memory`, a SQLite file or a `postgres://` URL. Its tables are created or brought up to date as needed. */
export async function openStore(location: string = defaultStore()): Promise<Store> {
  if (location === "memory" || location === ":memory:") return memoryStore();
  const scheme = /^([a-z][a-z\d+]+):\/\//i.exec(location)?.[1];
  // A URL may hold a password, so it is never repeated.
  if (scheme !== undefined && !/^postgres(ql)?$/i.test(scheme)) {
    throw new Error("A store is `memory`, the path of a file, or a postgres:// URL.");
  }
  try {
    return await (scheme
      ? (await import("./sql/postgres.ts")).postgresStore(location)
      : (await import("./sql/sqlite.ts")).sqliteStore(resolve(location)));
  } catch (cause) {
    throw new Error(`The store ${scheme ? "in PostgreSQL" : location} cannot be opened: ${reasonOf(cause)}`, { cause });
  }
}

/** A name with several addresses fails with one error for each, and no message of its own. */
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(reasonOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}
