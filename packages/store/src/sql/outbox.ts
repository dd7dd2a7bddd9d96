import { sql } from "kysely";
import type { OutboxTable } from "../outbox.ts";
import type { Database } from "./database.ts";

/** `own` is shared by a store and its transactions. */
export function outboxTable(db: Database, own: { audience?: string }): OutboxTable {
  return {
    setAudience: async (audience) => void (own.audience = audience),
    getAudience: async () => own.audience,
    async add(row) {
      const position = sql<number>`(select coalesce(max(position), 0) + 1 from outbox where review = ${row.review})`;
      await db
        .insertInto("outbox")
        .values({ ...row, position, attempts: 0, due_at: row.created_at })
        .execute();
    },
    findNext(audience, now) {
      const earlier = db
        .selectFrom("outbox as earlier")
        .select("earlier.id")
        .where("earlier.review", "=", sql<string>`outbox.review`)
        .where("earlier.position", "<", sql<number>`outbox.position`);
      return db
        .selectFrom("outbox")
        .selectAll()
        .where("audience", "=", audience)
        .where("due_at", "<=", now)
        .where((row) => row.not(row.exists(earlier)))
        .orderBy("due_at")
        .limit(1)
        .executeTakeFirst();
    },
    async postpone(id, due_at) {
      await db
        .updateTable("outbox")
        .set({ due_at, attempts: sql`attempts + 1` })
        .where("id", "=", id)
        .execute();
    },
    async remove(id) {
      await db.deleteFrom("outbox").where("id", "=", id).execute();
    },
    async measure(audience) {
      const { count, oldest } = await db
        .selectFrom("outbox")
        .select(({ fn }) => [fn.countAll<number>().as("count"), fn.min<number | null>("created_at").as("oldest")])
        .where("audience", "=", audience)
        .executeTakeFirstOrThrow();
      return { count, oldest: oldest ?? undefined };
    },
    async prune(time) {
      await db.deleteFrom("outbox").where("created_at", "<", time).execute();
    },
  };
}
