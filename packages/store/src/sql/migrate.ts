import { addValuesAndLogs } from "./migrations/1-values-and-logs.ts";
import { addAuditIndex } from "./migrations/2-audit-index.ts";
import { addChangeSets } from "./migrations/2-change-sets.ts";
import { moveMarks } from "./migrations/2-marks.ts";
import { moveWrites } from "./migrations/2-move-writes.ts";
import { addOutbox } from "./migrations/2-outbox.ts";
import type { Database } from "./database.ts";

/** A store's version is how many of these it has had. Add to the end, and never change one that was released. */
const MIGRATIONS: ((db: Database) => Promise<void>)[][] = [
  [addValuesAndLogs],
  [addChangeSets, moveWrites, moveMarks, addAuditIndex, addOutbox],
];

/** Kysely's own migrator takes no lock on SQLite, so two processes starting together would both migrate. */
export async function migrate(db: Database): Promise<void> {
  await db.schema
    .createTable("hubward_store")
    .ifNotExists()
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("version", "integer", (column) => column.notNull())
    .execute();
  if ((await readVersion(db)) === MIGRATIONS.length) return;

  await db.transaction().execute(async (transaction) => {
    // Writing the row takes the lock, and gives the version as whoever held it last has left it.
    const { version } = await transaction
      .insertInto("hubward_store")
      .values({ id: 1, version: 0 })
      .onConflict((conflict) => conflict.column("id").doUpdateSet({ id: 1 }))
      .returning("version")
      .executeTakeFirstOrThrow();
    requireKnown(version);
    for (const step of MIGRATIONS.slice(version).flat()) await step(transaction);
    await transaction.updateTable("hubward_store").set({ version: MIGRATIONS.length }).execute();
  });
}

export async function readVersion(db: Database): Promise<number> {
  const row = await db.selectFrom("hubward_store").select("version").executeTakeFirst();
  return row?.version ?? 0;
}

export function requireKnown(version: number): void {
  if (version <= MIGRATIONS.length) return;
  throw new Error(
    `it has format ${version}, and this Hubward knows formats up to ${MIGRATIONS.length}. Upgrade Hubward; the store is unchanged.`,
  );
}
