// One of several processes on a store. It prints each thing that the store has acknowledged.
import { once } from "node:events";
import { writeSync } from "node:fs";
import { enqueue, type Intent, Journal, Write } from "@hubward/changes";
import { recordsIn } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";

const [file, caller = ""] = process.argv.slice(2);
const say = (line: string): number => writeSync(1, `${line}\n`);

say("ready");
await once(process.stdin, "data");
const store = await openStore(file);
const { approvals, audit } = recordsIn(store);
const journal = new Journal(store, say);
const INTENT: Intent = {
  keeper: "proxy",
  server: "s",
  caller: "bot",
  steps: [{ tool: "t", arguments: {} }],
  digest: "same",
  targetKey: "same",
  effect: "write",
};

for (;;) {
  const call = { server: "s", tool: "t", policy: "p", rule: "r", reason: "r" };
  say(`count ${await store.count("calls", Infinity)}`);
  say(`line ${await audit.decision({ ...call, caller, verdict: "allow", dispatched: true })} ${caller}`);
  // Every process races for the same approval.
  const write = await Write.open(journal, INTENT).catch(() => undefined);
  if (!write) continue;
  // A process that was killed may have left it half done.
  if (write.unsettled) await write.release(write.unsettled);
  const set = write.standing ?? (await enqueue(journal, { intent: INTENT, pins: {} }, { reason: "r" }));
  if (set.state === "proposed") await approvals.decide(set.id, "approved", caller);
  await write.begin({ set, reason: "r", pins: {}, baseline: {} });
  say(`spent ${set.id}`);
  await write.close();
}
