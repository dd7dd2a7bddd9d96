import type { Database } from "../database.ts";

/** It starts empty, and its readers fill it from the log. */
export async function addAuditIndex({ schema }: Database): Promise<void> {
  await schema
    .createTable("audit_index")
    .addColumn("number", "bigint", (column) => column.primaryKey())
    .addColumn("outcome", "bigint")
    .addColumn("caller", "text", (column) => column.notNull())
    .addColumn("tool", "text", (column) => column.notNull())
    .addColumn("result", "text", (column) => column.notNull())
    .addColumn("category", "text", (column) => column.notNull())
    .addColumn("text", "text")
    .execute();
  for (const column of ["caller", "tool", "result", "category"])
    await schema.createIndex(`audit_index_${column}`).on("audit_index").columns([column, "number"]).execute();
}
