import { sql } from "kysely";
import type { AuditIndexTable } from "../audit-index.ts";
import type { Database } from "./database.ts";

export function auditIndexTable(db: Database): AuditIndexTable {
  return {
    async put(rows) {
      if (rows.length === 0) return;
      await db
        .insertInto("audit_index")
        .values(
          rows.map((row) => ({
            ...row,
            caller: startOf(row.caller),
            tool: startOf(row.tool),
            text: row.text && storable(row.text),
          })),
        )
        .onConflict((conflict) =>
          conflict.column("number").doUpdateSet((row) => ({
            outcome: row.ref("excluded.outcome"),
            caller: row.ref("excluded.caller"),
            tool: row.ref("excluded.tool"),
            result: row.ref("excluded.result"),
            category: row.ref("excluded.category"),
            text: row.ref("excluded.text"),
          })),
        )
        .execute();
    },
    find({ after, before, limit, caller, tool, category, results, search }) {
      let query = db
        .selectFrom("audit_index")
        .select(["number", "outcome"])
        .where("number", ">", after)
        .where("number", "<", before)
        .orderBy("number", "desc")
        .limit(limit);
      if (caller) query = query.where("caller", "=", startOf(caller));
      if (tool) query = query.where("tool", "=", startOf(tool));
      if (category) query = query.where("category", "=", category);
      if (results) query = query.where("result", "in", results);
      if (search) {
        const pattern = `%${startOf(search).replaceAll(/[!%_]/g, "!$&")}%`;
        query = query.where(sql<boolean>`(text is null or text like ${pattern} escape '!')`);
      }
      return query.execute();
    },
  };
}

/** PostgreSQL limits the size of an indexed value, and SQLite that of a pattern. */
function startOf(text: string): string {
  return storable(/^.{0,200}/su.exec(text)?.[0] ?? "");
}

/** An agent can send characters that a text column cannot hold. */
function storable(text: string): string {
  return text.replaceAll(/[\0\p{Surrogate}]/gu, "\uFFFD");
}
