import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import type { Store } from "../store.ts";
import { sqlLogs } from "./logs.ts";
import { migrate, type Tables } from "./schema.ts";
import { sqlValues } from "./values.ts";

const BUSY_TIMEOUT_MS = 10_000;

export async function sqliteStore(file: string, now: () => number = () => Date.now()): Promise<Store> {
  createPrivately(file);
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: () => connect(file) }) });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return { ...sqlValues(db, now), ...sqlLogs(db), close: () => db.destroy() };
}

/** SQLite gives its other files the mode of this one. If it exists it is left unopened: closing it would drop locks. */
function createPrivately(file: string): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(file, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

async function connect(file: string): Promise<SqliteDatabase> {
  const database = new Libsql(file);
  // A commit is with the operating system when it returns, so it outlives the process without waiting for the disk.
  database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}; pragma synchronous = normal`);
  await enterWal(database);
  // There are only a dozen statements, and preparing one costs more than running it.
  const statements = new Map<string, SqliteStatement>();
  return {
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
    close: () => database.close(),
  };
}

/** When two processes do this to a new file, SQLite refuses one at once instead of making it wait. */
async function enterWal(database: Libsql.Database, deadline = Date.now() + BUSY_TIMEOUT_MS): Promise<void> {
  try {
    database.exec("pragma journal_mode = wal");
  } catch (error) {
    if (codeOf(error) !== "SQLITE_BUSY" || Date.now() > deadline) throw error;
    await setTimeout(10);
    return enterWal(database, deadline);
  }
}

function codeOf(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}
