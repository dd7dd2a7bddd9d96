import { existsSync, mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { codeOf } from "@hubward/core/internal";
import { Kysely, sql, type SqliteDatabase } from "kysely";
import type Libsql from "libsql";
import type { Store } from "../store.ts";
import type { Database, Tables } from "./database.ts";
import { migrate, readVersion, requireKnown } from "./migrate.ts";
import { WaitingDialect, whenFree, withStatementCache } from "./sqlite-dialect.ts";
import { type Exclusively, sqlStore } from "./store.ts";

export async function sqliteStore(file: string, now: () => number = () => Date.now()): Promise<Store> {
  createPrivately(file);
  return storeOn(kyselyOn(await connect(file)), now);
}

/** Opens at its first use. */
export function lazySqliteStore(file: string, now: () => number): Store {
  return storeOn(
    kyselyOn(() => connect(file)),
    now,
  );
}

export async function inspectSqlite(file: string): Promise<void> {
  if (!existsSync(file)) return;
  const real = realpathSync(file);
  // The latest changes are in the -wal file. Where there is none, a reader would create it, unless told `immutable`.
  const db = kyselyOn(
    await open(`${pathToFileURL(real).href}?${existsSync(`${real}-wal`) ? "mode=ro" : "immutable=1"}`),
  );
  try {
    const { rows } = await sql`select 1 from sqlite_master where name = 'hubward_store'`.execute(db);
    if (rows.length > 0) requireKnown(await readVersion(db));
  } finally {
    await db.destroy();
  }
}

function storeOn(db: Database, now: () => number): Store {
  // Any other commit is with the operating system when it returns: it outlives the process, but not a power cut.
  const exclusively: Exclusively = (work, { durable }) =>
    db.connection().execute(async (connection) => {
      if (durable) await sql`pragma synchronous = full`.execute(connection);
      try {
        return await connection.transaction().execute(work);
      } finally {
        if (durable) await sql`pragma synchronous = normal`.execute(connection);
      }
    });
  return sqlStore(db, exclusively, now);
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
  const database = await open(file);
  try {
    // On macOS only `fullfsync` reaches the disk.
    await whenFree(() =>
      database.exec("pragma journal_mode = wal; pragma synchronous = normal; pragma fullfsync = on"),
    );
    const cached = withStatementCache(database);
    await migrate(kyselyOn(cached));
    return cached;
  } catch (error) {
    database.close();
    throw error;
  }
}

async function open(location: string): Promise<Libsql.Database> {
  const { default: Database } = await import("libsql");
  const database = new Database(location);
  database.exec("pragma busy_timeout = 0");
  return database;
}

function kyselyOn(database: SqliteDatabase | (() => Promise<SqliteDatabase>)): Database {
  return new Kysely<Tables>({ dialect: new WaitingDialect({ database }) });
}
