import { sql } from "kysely";
import type { Line, Logs, Range } from "../store.ts";
import type { Database } from "./database.ts";

type Write = Parameters<Logs["append"]>[1];

export function sqlLogs(db: Database): Logs {
  /** The line that this process added last. While no other process writes, an append is one insert. */
  const tails = new Map<string, Line>();
  let queue: Promise<unknown> = Promise.resolve();
  // Every call through the proxy waits for two of these, so the statement is built only once.
  // A number may be free because its line was trimmed since this process last looked, and then later lines exist.
  const insert = sql`insert into lines (log, number, text) select ${""}, cast(${0} as bigint), ${""}
    where not exists (select 1 from lines where log = ${""} and number > ${0}) on conflict do nothing`.compile(db);

  /** The new line, unless its number has been taken. */
  async function insertAfter(log: string, last: Line | undefined, write: Write): Promise<Line | undefined> {
    const line = { number: (last?.number ?? 0) + 1, text: write(last) };
    const parameters = [log, line.number, line.text, log, line.number];
    const { numAffectedRows } = await db.executeQuery({ ...insert, parameters });
    return numAffectedRows ? line : undefined;
  }

  async function append(log: string, write: Write): Promise<Line> {
    const tail = tails.get(log);
    let line = tail && (await insertAfter(log, tail, write));
    while (!line) {
      const [last] = await read(db, log, { before: Infinity, limit: 1 });
      line = await insertAfter(log, last, write);
    }
    tails.set(log, line);
    return line;
  }

  return {
    append(log, write) {
      const appended = queue.then(() => append(log, write));
      queue = appended.catch(() => {});
      return appended;
    },
    read: (log, range) => read(db, log, range),
    async trim(log, before) {
      await db.deleteFrom("lines").where("log", "=", log).where("number", "<", before).execute();
    },
    pick: async (log, numbers) =>
      numbers.length === 0
        ? []
        : db
            .selectFrom("lines")
            .select(["number", "text"])
            .where("log", "=", log)
            .where("number", "in", numbers)
            .execute(),
  };
}

async function read(db: Database, log: string, range: Range): Promise<Line[]> {
  const lines = db.selectFrom("lines").select(["number", "text"]).where("log", "=", log).limit(range.limit);
  const query =
    "after" in range
      ? lines.where("number", ">", range.after).orderBy("number")
      : lines.where("number", "<", Math.min(range.before, Number.MAX_SAFE_INTEGER)).orderBy("number", "desc");
  return query.execute();
}
