// One of several processes on a store. It prints each thing that the store has acknowledged.
import { once } from "node:events";
import { writeSync } from "node:fs";
import { recordsIn } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";

const [file, caller = ""] = process.argv.slice(2);
const say = (line: string): number => writeSync(1, `${line}\n`);

say("ready");
await once(process.stdin, "data");
const store = await openStore(file);
const { approvals, audit } = recordsIn(store);

for (;;) {
  const call = { server: "s", tool: "t", policy: "p", rule: "r", reason: "r" };
  say(`count ${await store.count("calls", Infinity)}`);
  say(`line ${await audit.decision({ ...call, caller, verdict: "allow", dispatched: true })} ${caller}`);
  // Every process races for the same approval, at each of its steps.
  const { id } = await approvals.request({ ...call, caller: "bot", digest: "same", arguments: {}, pins: {} });
  await approvals.decide(id, "approved", caller).catch((error: unknown) => {
    if (!String(error).includes("already")) throw error;
  });
  if (await approvals.spend(id)) say(`spent ${id}`);
}
