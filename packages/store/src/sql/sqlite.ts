import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { codeOf } from "@hubward/core/internal";
import { Kysely, sql, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";
import type { Store } from "../store.ts";
import { sqlLogs } from "./logs.ts";
import { migrate, requireKnown, type Tables, versionOf } from "./schema.ts";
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

export async function inspectSqlite(file: string): Promise<void> {
  if (!existsSync(file)) return;
  const real = realpathSync(file);
  // The latest changes are in the -wal file. Where there is none, a reader would create it, unless told `immutable`.
  const uri = `${pathToFileURL(real).href}?${existsSync(`${real}-wal`) ? "mode=ro" : "immutable=1"}`;
  const db = new Kysely<Tables>({ dialect: new SqliteDialect({ database: new Libsql(uri) }) });
  try {
    const { rows } = await sql`select 1 from sqlite_master where name = 'hubward_store'`.execute(db);
    if (rows.length > 0) requireKnown(await versionOf(db));
  } finally {
    await db.destroy();
  }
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
    prepare(text) {
      const statement = statements.get(text) ?? database.prepare(text);
      statements.set(text, statement);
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
