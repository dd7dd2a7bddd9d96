import { describeRead, readThatShows, type SettlingRead } from "@hubward/changes";
import { operationOf } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import type { Plan } from "../operation.ts";

// A write whose effect cannot be looked for is released by the read that shows it.

/** Lets other reads pass without a look at the journal. */
const flagOf = ({ caller }: Call): string => `awaits-read:${caller.id}`;

export function readsThatSettle({ tool, args }: Call, plan?: Plan<object>): SettlingRead[] {
  const settledBy = plan?.settledBy ?? operationOf(tool, args).settledBy;
  return settledBy === undefined ? [] : [readThatShows(tool, args, settledBy)];
}

export function watchReads(call: Call): Promise<void> {
  return call.store.put(flagOf(call), "", 24 * 3_600_000);
}

/** Runs a read. Only one that began after the write had ended can release it. */
export async function settlingWrites<Result>(call: Call, read: () => Promise<Result>): Promise<Result> {
  if ((await call.store.get(flagOf(call))) === undefined) return read();
  const result = await read();
  const owner = { keeper: "server", server: call.host.name, caller: call.caller.id } as const;
  const journal = await call.journal.open();
  if (!(await journal.settleByReads(owner, [describeRead(call.tool, call.args)]))) await call.store.take(flagOf(call));
  return result;
}
