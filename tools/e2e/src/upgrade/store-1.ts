import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Libsql from "libsql";
import pg from "pg";
import { onTestFinished } from "vitest";
import { createSchema } from "../harness/postgres.ts";

/**
 * `store-1/hubward.db` was made by the last release with format 1, through its command, under the policy and on the
 * scenario beside it. `contents.json` has its keys and the calls that were made. Only a killed proxy's status, which
 * names a folder, was taken out.
 */
export function fixture(name: string): string {
  return fileURLToPath(new URL(`store-1/${name}`, import.meta.url));
}

/** A copy of that store, not migrated yet, which lasts until the test ends. */
export interface Copy {
  location: string;
  query: (sql: string) => Promise<unknown[]>;
}

/** The tables as that release makes them. */
const TABLES = {
  hubward_store: "id integer primary key, version integer not null",
  entries: "kind text, id text, expires_at bigint not null, value text not null, primary key (kind, id)",
  lines: "log text, number bigint, text text not null, primary key (log, number)",
};

export async function copyToSqlite(): Promise<Copy> {
  const folder = mkdtempSync(join(tmpdir(), "hubward-upgrade-"));
  const location = join(folder, "hubward.db");
  copyFileSync(fixture("hubward.db"), location);
  const database = new Libsql(location);
  onTestFinished(() => {
    database.close();
    rmSync(folder, { recursive: true });
  });
  return { location, query: async (sql) => database.prepare(sql).all() };
}

export async function copyToPostgres(url: string): Promise<Copy> {
  const [file, location] = [await copyToSqlite(), await createSchema(url)];
  const client = new pg.Client(location);
  await client.connect();
  onTestFinished(() => client.end());
  for (const [table, columns] of Object.entries(TABLES)) {
    await client.query(`create table ${table} (${columns})`);
    await client.query(`insert into ${table} select * from json_populate_recordset(null::${table}, $1)`, [
      JSON.stringify(await file.query(`select * from ${table}`)),
    ]);
  }
  return { location, query: async (sql) => (await client.query<object>(sql)).rows };
}
