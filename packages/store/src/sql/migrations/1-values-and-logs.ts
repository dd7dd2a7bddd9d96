import type { Database } from "../database.ts";

export async function addValuesAndLogs({ schema }: Database): Promise<void> {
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
}
