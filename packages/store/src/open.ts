import { join, resolve } from "node:path";
import { messageOf } from "@hubward/core/internal";
import envPaths from "env-paths";
import { type StoreKind, storeKind } from "./location.ts";
import { lazySqliteStore, sqliteStore, inspectSqlite } from "./sql/sqlite.ts";
import type { Store } from "./store.ts";

/** The file that holds a user's records unless they name another. */
export function defaultStore(env: NodeJS.ProcessEnv = process.env): string {
  return join(env.HUBWARD_HOME?.trim() || envPaths("hubward", { suffix: "" }).data, "hubward.db");
}

/** A store that only this process sees, and that ends with it. */
export function memoryStore(now: () => number = () => Date.now()): Store {
  return lazySqliteStore(":memory:", now);
}

/** Opens `memory`, a SQLite file or a `postgres://` URL. Its tables are created or brought up to date as needed. */
export async function openStore(location: string = defaultStore()): Promise<Store> {
  const kind = requireKind(location);
  if (kind === "memory") return memoryStore();
  try {
    return await (kind === "postgres"
      ? (await import("./sql/postgres.ts")).postgresStore(location)
      : sqliteStore(resolve(location)));
  } catch (cause) {
    throw cannotOpen(location, cause);
  }
}

/** Rejects for a store that is out of reach, damaged or newer, as `openStore` would. It creates and changes nothing. */
export async function inspectStore(location: string): Promise<void> {
  const kind = requireKind(location);
  try {
    if (kind === "postgres") await (await import("./sql/postgres.ts")).inspectPostgres(location);
    if (kind === "file") await inspectSqlite(location);
  } catch (cause) {
    throw cannotOpen(location, cause);
  }
}

function requireKind(location: string): StoreKind {
  const kind = storeKind(location);
  if (kind) return kind;
  throw new Error("A store is `memory`, the path of a file, or a postgres:// URL.");
}

function cannotOpen(location: string, cause: unknown): Error {
  // A URL may hold a password.
  const name = storeKind(location) === "file" ? location : "in PostgreSQL";
  return new Error(`The store ${name} cannot be opened: ${messageOf(cause)}`, { cause });
}
