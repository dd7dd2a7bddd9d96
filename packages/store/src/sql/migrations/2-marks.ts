import type { Database } from "../database.ts";
import { placeOf } from "../values.ts";
import { readBackwards } from "./2-sent-writes.ts";

/** The longest that a policy can have a read remembered. */
const YEAR_MS = 365 * 24 * 60 * 60_000;

/** Store 1 kept one private read for each caller. Its key is hashed, so the log must say who the callers are. */
export async function moveMarks(db: Database): Promise<void> {
  const seen = new Set<string>();
  let since: number | undefined;
  for await (const { time, event } of readBackwards(db)) {
    const at = Date.parse(time);
    if (at < (since ??= at - YEAR_MS)) break;
    if (event.type !== "decision" || seen.has(event.caller)) continue;
    const { caller } = event;
    seen.add(caller);
    const old = await db
      .deleteFrom("entries")
      .where((row) => row.and(placeOf(JSON.stringify(["private", caller]))))
      .returning(["value", "expires_at"])
      .executeTakeFirst();
    if (!old) continue;
    const mark = { caller, label: "private", target: old.value, at, until: Number(old.expires_at) };
    await db
      .insertInto("entries")
      .values({ ...placeOf(`marks:${caller}`), value: JSON.stringify([mark]), expires_at: old.expires_at })
      .execute();
  }
}
