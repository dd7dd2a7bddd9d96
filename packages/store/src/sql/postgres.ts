import { Socket } from "node:net";
import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Store } from "../store.ts";
import type { Database, Tables } from "./database.ts";
import { migrate, readVersion, requireKnown } from "./migrate.ts";
import { type Exclusively, sqlStore } from "./store.ts";

const TIMEOUT_MS = 10_000;
// Any numbers will do, as long as every Hubward uses the same.
const MIGRATION_LOCK = 0x68756277;
const TRANSACTION_LOCK = 0x68756278;

export async function postgresStore(
  url: string,
  now: () => number = () => Date.now(),
  timeoutMs: number = TIMEOUT_MS,
): Promise<Store> {
  const db = connect(url, timeoutMs);
  try {
    // Even `create table if not exists` fails when two replicas run it together.
    await db.connection().execute(async (connection) => {
      await sql`select pg_advisory_lock(${MIGRATION_LOCK})`.execute(connection);
      await migrate(connection).finally(() => sql`select pg_advisory_unlock(${MIGRATION_LOCK})`.execute(connection));
    });
  } catch (error) {
    await db.destroy();
    throw error;
  }
  // Nearly every transaction adds to the audit chain, which takes one line at a time anyway.
  const exclusively: Exclusively = (work, { durable }) =>
    db.transaction().execute(async (transaction) => {
      await sql`select pg_advisory_xact_lock(${TRANSACTION_LOCK}, hashtext(current_schema()))`.execute(transaction);
      if (!durable) await sql`set local synchronous_commit = off`.execute(transaction);
      return work(transaction);
    });
  return sqlStore(db, exclusively, now);
}

export async function inspectPostgres(url: string): Promise<void> {
  const db = connect(url, TIMEOUT_MS);
  try {
    // Every start runs `create table if not exists`, which needs the privilege even when the table is there.
    const { rows } = await sql<{ mayCreate: boolean | null; exists: boolean }>`select
      has_schema_privilege(current_schema(), 'create') and current_setting('transaction_read_only') = 'off' as "mayCreate",
      to_regclass(quote_ident(current_schema()) || '.hubward_store') is not null as "exists"`.execute(db);
    if (!rows[0]?.mayCreate) {
      throw new Error("this login can create no table. Use the primary server, and grant CREATE on the schema.");
    }
    if (rows[0].exists) requireKnown(await readVersion(db));
  } finally {
    await db.destroy();
  }
}

function connect(url: string, timeoutMs: number): Database {
  const types = new pg.TypeOverrides();
  // Our 64-bit columns hold times and line numbers, which a number can hold too.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: timeoutMs,
    stream: () => socketWithTimeout(timeoutMs),
    types,
  });
  // A connection that breaks fails its query, or is replaced if it was idle. Neither may end the process.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));

  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** After a failover a connection may never answer. pg's own `query_timeout` would put it back into the pool. */
function socketWithTimeout(timeoutMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(timeoutMs, () => socket.destroy(new Error(`no answer for ${timeoutMs / 1000} s`)));
}
