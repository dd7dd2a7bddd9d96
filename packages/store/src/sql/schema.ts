import type { Kysely, Transaction } from "kysely";

export interface Tables {
  /** One row. Updating it is also how a transaction takes the store's lock. */
  hubward_store: { id: number; version: number };
  entries: { kind: string; id: string; expires_at: number; value: string };
  lines: { log: string; number: number; text: string };
}

export type Database = Kysely<Tables>;

/** A store's version is how many of these it has had. Add to the end, and never change one that was released. */
const MIGRATIONS: ((db: Database) => Promise<void>)[] = [
  async ({ schema }) => {
    await schema
      .createTable("entries")
      .addColumn("kind", "text", (column) => column.notNull())
      .addColumn("id", "text", (column) => column.notNull())
      .addColumn("expires_at", "bigint", (column) => column.notNull())
      .addColumn("value", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("entries_key", ["kind", "id"])
      .execute();
    await schema.createIndex("entries_expiry").on("entries").column("expires_at").execute();
    await schema
      .createTable("lines")
      .addColumn("log", "text", (column) => column.notNull())
      .addColumn("number", "bigint", (column) => column.notNull())
      .addColumn("text", "text", (column) => column.notNull())
      .addPrimaryKeyConstraint("lines_key", ["log", "number"])
      .execute();
  },
];

/** Runs `work` in a transaction that excludes all others like it, in any process. */
export function locked<Result>(
  db: Database,
  work: (db: Transaction<Tables>, version: number) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const { version } = await transaction
      .insertInto("hubward_store")
      .values({ id: 1, version: 0 })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ id: 1 }))
      .returning("version")
      .executeTakeFirstOrThrow();
    return work(transaction, version);
  });
}

/** Kysely's own migrator takes no lock on SQLite, so two processes starting together would both migrate. */
export async function migrate(db: Database): Promise<void> {
  await db.schema
    .createTable("hubward_store")
    .ifNotExists()
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("version", "integer", (column) => column.notNull())
    .execute();
  await locked(db, async (transaction, version) => {
    if (version > MIGRATIONS.length) {
      throw new Error(
        `it has format ${version}, and this Hubward knows formats up to ${MIGRATIONS.length}. Upgrade Hubward; the store is unchanged.`,
      );
    }
    for (const migration of MIGRATIONS.slice(version)) await migration(transaction);
    await transaction.updateTable("hubward_store").set({ version: MIGRATIONS.length }).execute();
  });
}
