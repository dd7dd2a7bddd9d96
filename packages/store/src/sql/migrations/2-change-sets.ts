import type { ColumnDefinitionBuilder } from "kysely";
import type { Database } from "../database.ts";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

const INDEXES = {
  change_sets_revision: ["revision"],
  change_sets_call: ["digest", "open_until"],
  change_sets_target: ["target", "revision"],
  change_sets_relay: ["relay_id"],
  change_sets_state: ["state", "caller"],
  change_sets_expiry: ["expires_at"],
  change_sets_retention: ["kept_until"],
};

export async function addChangeSets({ schema }: Database): Promise<void> {
  await schema
    .createTable("change_sets")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("revision", "bigint", required)
    .addColumn("keeper", "text", required)
    .addColumn("server", "text", required)
    .addColumn("caller", "text", required)
    .addColumn("digest", "text", required)
    .addColumn("target", "text", required)
    .addColumn("relay_id", "text")
    .addColumn("state", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("expires_at", "bigint", required)
    .addColumn("open_until", "bigint", required)
    .addColumn("kept_until", "bigint", required)
    // Last, since SQLite reads through a long value to reach the columns after it.
    .addColumn("body", "text", required)
    .execute();
  for (const [name, columns] of Object.entries(INDEXES))
    await schema.createIndex(name).on("change_sets").columns(columns).execute();
  await schema
    .createTable("change_steps")
    .addColumn("change_set", "text", required)
    .addColumn("step", "text", required)
    .addColumn("body", "text", required)
    .addPrimaryKeyConstraint("change_steps_key", ["change_set", "step"])
    .execute();
  await schema
    .createTable("history")
    .addColumn("change_set", "text", (column) => column.primaryKey())
    .addColumn("position", "bigint", required)
    .addColumn("caller", "text", required)
    .addColumn("is_preview", "integer", required)
    .addColumn("kept_until", "bigint", required)
    .execute();
  for (const columns of [["position"], ["caller", "position"], ["kept_until"]])
    await schema.createIndex(`history_${columns[0]}`).on("history").columns(columns).execute();
  await schema
    .createTable("approvals")
    .addColumn("change_set", "text", (column) => column.primaryKey())
    .addColumn("tool", "text", required)
    .addColumn("summary", "text", required)
    .execute();
}
