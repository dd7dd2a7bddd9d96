import { sql } from "kysely";
import { AUDIT_FIELDS, type AuditIndexTable } from "../audit-index.ts";
import type { Database } from "./database.ts";

const TABLES = ["audit_index", "audit_texts"] as const;

export function auditIndexTable(db: Database): AuditIndexTable {
  return {
    async put(rows) {
      if (rows.length === 0) return;
      const numbers = rows.map(({ number }) => number);
      for (const table of TABLES) await db.deleteFrom(table).where("number", "in", numbers).execute();
      await db
        .insertInto("audit_index")
        .values(
          rows.map(({ text: _text, ...row }) => {
            for (const field of AUDIT_FIELDS) row[field] = startOf(row[field]);
            return row;
          }),
        )
        .execute();
      await db
        .insertInto("audit_texts")
        .values(rows.map(({ number, text }) => ({ number, text: text && storable(text) })))
        .execute();
    },
    find({ after, before, limit, fields = {}, since, until, search }) {
      let query = db
        .selectFrom("audit_index as event")
        .select(["event.number", "outcome"])
        .where("event.number", ">", after)
        .where("event.number", "<", before)
        .orderBy("event.number", "desc")
        .limit(limit);
      for (const field of AUDIT_FIELDS) if (fields[field]) query = query.where(field, "in", fields[field].map(startOf));
      if (since !== undefined) query = query.where("time", ">=", since);
      if (until !== undefined) query = query.where("time", "<", until);
      if (!search) return query.execute();
      const pattern = `%${startOf(search).replaceAll(/[!%_]/g, "!$&")}%`;
      // As a join, PostgreSQL may compare every row with every text while its statistics lag behind the table.
      const holdsIt = sql<boolean>`(select text is null or text like ${pattern} escape '!'
        from audit_texts where audit_texts.number = event.number)`;
      return query.where(holdsIt).execute();
    },
    async listValues(field, limit) {
      const column = sql.ref(field);
      // One step in the index for each value, where `distinct` would read every row.
      const { rows } = await db.executeQuery(
        sql<{ value: string }>`select value from (
          with recursive found(value) as (
            select min(${column}) from audit_index where ${column} > ''
            union all
            select (select min(${column}) from audit_index where ${column} > value) from found where value is not null
          ) select value from found limit ${limit}
        ) as listed where value is not null`.compile(db),
      );
      return rows.map(({ value }) => value);
    },
    async prune(before) {
      for (const table of TABLES) await db.deleteFrom(table).where("number", "<", before).execute();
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
