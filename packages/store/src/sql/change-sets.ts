import { sql } from "kysely";
import type { ApprovalTable, ChangeSetTable, HistoryTable, StepTable } from "../tables.ts";
import type { Database } from "./database.ts";

export function changeSetTable(db: Database): ChangeSetTable {
  return {
    async put(row) {
      const revision = sql<number>`(select coalesce(max(revision), 0) + 1 from change_sets)`;
      const { relay_id, state, expires_at, open_until, kept_until, body } = row;
      await db
        .insertInto("change_sets")
        .values({ ...row, revision })
        .onConflict((conflict) =>
          conflict.column("id").doUpdateSet({ relay_id, state, expires_at, open_until, kept_until, body, revision }),
        )
        .execute();
    },
    async find({ states, openAt, expiredAt, limit, ...columns }) {
      let query = db
        .selectFrom("change_sets")
        .select("body")
        .where((row) => row.and(columns))
        .orderBy("revision", "desc");
      if (states) query = query.where("state", "in", states);
      if (openAt !== undefined) query = query.where("open_until", ">", openAt);
      if (expiredAt !== undefined) query = query.where("expires_at", "<=", expiredAt);
      if (limit !== undefined) query = query.limit(limit);
      return (await query.execute()).map(({ body }) => body);
    },
    async prune(time) {
      const old = db.selectFrom("change_sets").select("id").where("kept_until", "<", time);
      await db.deleteFrom("approvals").where("change_set", "in", old).execute();
      const kept = db
        .selectFrom("change_sets")
        .select("id")
        .where("target", "=", sql<string>`change_steps.change_set`)
        .where("kept_until", ">=", time);
      await db
        .deleteFrom("change_steps")
        .where("change_set", "in", old.clearSelect().select("target"))
        .where((row) => row.not(row.exists(kept)))
        .execute();
      await db.deleteFrom("history").where("kept_until", "<", time).execute();
      await db.deleteFrom("change_sets").where("kept_until", "<", time).execute();
    },
  };
}

export function stepTable(db: Database): StepTable {
  return {
    async put(row) {
      await db
        .insertInto("change_steps")
        .values(row)
        .onConflict((conflict) => conflict.columns(["change_set", "step"]).doUpdateSet({ body: row.body }))
        .execute();
    },
    list: (changeSet) => db.selectFrom("change_steps").selectAll().where("change_set", "=", changeSet).execute(),
  };
}

export function historyTable(db: Database): HistoryTable {
  return {
    async put(row) {
      const isNoLongerPreview = sql`excluded.is_preview < history.is_preview`;
      await db
        .insertInto("history")
        .values({ ...row, position: sql<number>`(select coalesce(max(position), 0) + 1 from history)` })
        .onConflict((conflict) =>
          conflict.column("change_set").doUpdateSet({
            position: sql`case when ${isNoLongerPreview} then excluded.position else history.position end`,
            is_preview: sql`history.is_preview * excluded.is_preview`,
            kept_until: sql`case when excluded.kept_until > history.kept_until then excluded.kept_until else history.kept_until end`,
          }),
        )
        .execute();
    },
    async list({ caller, withPreviews, before, limit }) {
      let query = db.selectFrom("history").select("change_set").orderBy("position", "desc").limit(limit);
      if (caller !== undefined) query = query.where("caller", "=", caller);
      if (!withPreviews) query = query.where("is_preview", "=", 0);
      if (before !== undefined)
        query = query.where(
          "position",
          "<",
          db.selectFrom("history").select("position").where("change_set", "=", before),
        );
      return (await query.execute()).map(({ change_set }) => change_set);
    },
  };
}

export function approvalTable(db: Database): ApprovalTable {
  return {
    async add(row) {
      await db.insertInto("approvals").values(row).execute();
    },
    list: ({ expiresAfter, ...columns }) =>
      db
        .selectFrom("approvals")
        .innerJoin("change_sets", "id", "change_set")
        .select(["change_set", "tool", "summary", "caller", "state", "created_at", "expires_at", "revision"])
        .where((row) => row.and(columns))
        .where("expires_at", ">", expiresAfter)
        .orderBy("created_at")
        .orderBy("revision")
        .execute(),
  };
}
