import type { ColumnDefinitionBuilder } from "kysely";
import type { Database } from "../database.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function addOutbox({ schema }: Database): Promise<void> {
  await schema
    .createTable("outbox")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("audience", "text", required)
    .addColumn("review", "text", required)
    .addColumn("position", "integer", required)
    .addColumn("attempts", "integer", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("due_at", "bigint", required)
    .addColumn("body", "text", required)
    .execute();
  await schema.createIndex("outbox_due").on("outbox").columns(["audience", "due_at"]).execute();
  await schema.createIndex("outbox_review").on("outbox").columns(["review", "position"]).execute();
}
