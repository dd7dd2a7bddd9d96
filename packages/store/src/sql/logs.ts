import type { Line, Range, Store } from "../store.ts";
import type { Database } from "./schema.ts";

type Write = Parameters<Store["append"]>[1];

export function sqlLogs(db: Database): Pick<Store, "append" | "read"> {
  /** The line that this process added last. While no other process writes, an append is one insert. */
  const tails = new Map<string, Line>();
  let queue: Promise<unknown> = Promise.resolve();

  async function append(log: string, write: Write): Promise<Line> {
    const tail = tails.get(log);
    let line = tail && (await insertAfter(db, log, tail, write));
    while (!line) {
      const [last] = await read(db, log, { before: Infinity, limit: 1 });
      line = await insertAfter(db, log, last, write);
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
  };
}

/** The new line, unless its number has been taken. */
async function insertAfter(db: Database, log: string, last: Line | undefined, write: Write): Promise<Line | undefined> {
  const line = { number: (last?.number ?? 0) + 1, text: write(last) };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("lines")
    .values({ log, ...line })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows ? line : undefined;
}

async function read(db: Database, log: string, range: Range): Promise<Line[]> {
  const lines = db.selectFrom("lines").select(["number", "text"]).where("log", "=", log).limit(range.limit);
  const query =
    "after" in range
      ? lines.where("number", ">", range.after).orderBy("number")
      : lines.where("number", "<", Math.min(range.before, Number.MAX_SAFE_INTEGER)).orderBy("number", "desc");
  return query.execute();
}
