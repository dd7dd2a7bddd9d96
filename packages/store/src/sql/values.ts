import { hash } from "node:crypto";
import { sql } from "kysely";
import { kindOf, type Values } from "../store.ts";
import type { Database, Tables } from "./database.ts";

type Entry = Tables["entries"];

const SWEEP_EVERY_MS = 60_000;

/** Keys are hashed, so that any text of any length can be one. */
export function placeOf(key: string): Pick<Entry, "kind" | "id"> {
  return { kind: kindOf(key), id: hash("sha256", key, "base64url") };
}

type Sweep = (db: Database) => Promise<void>;

/** Clears out what has expired, now and then. */
export function sweeper(now: () => number): Sweep {
  let sweptAt = -Infinity;
  return async (db) => {
    if (now() - sweptAt < SWEEP_EVERY_MS) return;
    sweptAt = now();
    await db.deleteFrom("entries").where("expires_at", "<=", sweptAt).execute();
  };
}

/** Each operation is one statement, which is what makes it atomic. */
export function sqlValues(db: Database, now: () => number, sweep: Sweep): Values {
  /** A row to write. Whoever writes also sweeps. */
  async function entryFor(key: string, value: string, lifetimeMs: number): Promise<Entry> {
    await sweep(db);
    return { ...placeOf(key), value, expires_at: Math.min(Math.ceil(now() + lifetimeMs), Number.MAX_SAFE_INTEGER) };
  }

  return {
    async put(key, value, lifetimeMs) {
      const entry = await entryFor(key, value, lifetimeMs);
      await db
        .insertInto("entries")
        .values(entry)
        .onConflict((conflict) => conflict.columns(["kind", "id"]).doUpdateSet({ value, expires_at: entry.expires_at }))
        .execute();
    },
    async get(key) {
      const row = await db
        .selectFrom("entries")
        .select("value")
        .where((row) => row.and(placeOf(key)))
        .where("expires_at", ">", now())
        .executeTakeFirst();
      return row?.value;
    },
    async take(key) {
      const row = await db
        .deleteFrom("entries")
        .where((row) => row.and(placeOf(key)))
        .where("expires_at", ">", now())
        .returning("value")
        .executeTakeFirst();
      return row?.value;
    },
    async count(key, lifetimeMs) {
      const entry = await entryFor(key, "1", lifetimeMs);
      const isLive = sql`entries.expires_at > ${now()}`;
      const { value } = await db
        .insertInto("entries")
        .values(entry)
        .onConflict((conflict) =>
          conflict.columns(["kind", "id"]).doUpdateSet({
            value: sql`case when ${isLive} then cast(cast(entries.value as bigint) + 1 as text) else '1' end`,
            expires_at: sql`case when ${isLive} then entries.expires_at else excluded.expires_at end`,
          }),
        )
        .returning("value")
        .executeTakeFirstOrThrow();
      return Number(value);
    },
    async swap(key, expected, value, lifetimeMs) {
      const entry = await entryFor(key, value, lifetimeMs);
      const change = { value, expires_at: entry.expires_at };
      const query =
        expected === undefined
          ? db
              .insertInto("entries")
              .values(entry)
              .onConflict((conflict) =>
                conflict.columns(["kind", "id"]).doUpdateSet(change).where("entries.expires_at", "<=", now()),
              )
              .returning("kind")
          : db
              .updateTable("entries")
              .set(change)
              .where((row) => row.and({ ...placeOf(key), value: expected }))
              .where("expires_at", ">", now())
              .returning("kind");
      return (await query.execute()).length > 0;
    },
    async list(kind) {
      const rows = await db
        .selectFrom("entries")
        .select("value")
        .where("kind", "=", kind)
        .where("expires_at", ">", now())
        .execute();
      return rows.map(({ value }) => value);
    },
  };
}
