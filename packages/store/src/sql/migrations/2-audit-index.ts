import { SqliteAdapter } from "kysely";
import type { Database } from "../database.ts";

/** Among equal indexes SQLite takes the last made, so those that tell most rows apart come last. */
const FIELDS = ["server", "category", "effect", "result", "tool", "repository", "caller"];

/** It starts empty, and its readers fill it from the log. */
export async function addAuditIndex(db: Database): Promise<void> {
  // SQLite keeps rows in the order of their key only if its type is spelt `integer`, which has 64 bits there.
  const key = db.getExecutor().adapter instanceof SqliteAdapter ? "integer" : "bigint";
  let rows = db.schema
    .createTable("audit_index")
    .addColumn("number", key, (column) => column.primaryKey())
    .addColumn("outcome", "bigint")
    .addColumn("time", "bigint", (column) => column.notNull());
  for (const field of FIELDS) rows = rows.addColumn(field, "text", (column) => column.notNull());
  await rows.execute();
  for (const field of FIELDS)
    await db.schema.createIndex(`audit_index_${field}`).on("audit_index").columns([field, "number"]).execute();
  // Apart, so that a filter has only short rows to pass over.
  await db.schema
    .createTable("audit_texts")
    .addColumn("number", key, (column) => column.primaryKey())
    .addColumn("text", "text")
    .execute();
}
