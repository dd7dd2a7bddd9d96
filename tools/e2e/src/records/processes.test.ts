import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { recordsIn, verifyChain } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "./scratch.ts";

const WORKER = ["--import=tsx", "--conditions=@hubward/source", join(import.meta.dirname, "worker.ts")];

test("processes that create one store together, race on it and are killed lose nothing and win nothing twice", async () => {
  const file = join(scratch(), "hubward.db");
  const workers = ["a", "b", "c"].map((name) => {
    const child = spawn(process.execPath, [...WORKER, file, name], { stdio: ["pipe", "pipe", "inherit"] });
    onTestFinished(() => void child.kill("SIGKILL"));
    const said = [];
    const lines = createInterface(child.stdout).on("line", (line) => {
      if (said.push(line.split(" ")) === 200) child.kill("SIGKILL");
    });
    return { child, said, ready: once(lines, "line"), ended: once(child, "close") };
  });
  await Promise.all(workers.map(({ ready }) => ready));
  for (const { child } of workers) child.stdin.write("go\n");
  expect(await Promise.all(workers.map(({ ended }) => ended))).toEqual(workers.map(() => [null, "SIGKILL"]));

  const store = await openStore(file);
  onTestFinished(() => store.close());
  const { audit, approvals } = recordsIn(store);
  const said = (kind) => workers.flatMap((worker) => worker.said).filter(([word]) => word === kind);
  for (const kind of ["count", "line", "spent"]) {
    const values = said(kind).map(([, value]) => value);
    expect(values.length).toBeGreaterThan(30);
    expect(new Set(values).size).toBe(values.length);
  }
  const callers = new Map();
  for await (const { number, event } of audit.events()) callers.set(`${number}`, event.caller);
  expect(said("line").filter(([, number, caller]) => callers.get(number) !== caller)).toEqual([]);
  for (const [, id] of said("spent")) expect((await approvals.get(id))?.state).toBe("spent");
  expect(await verifyChain(audit.texts())).toMatchObject({ intact: true });
});
