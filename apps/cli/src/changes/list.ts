import type { ChangeSummary } from "@hubward/proxy/records";
import { existingRecords } from "../records/open.ts";
import { table, toSecond } from "../records/text.ts";
import { print, printJson } from "../terminal.ts";
import type { Job } from "./job.ts";

export async function list({ values: { store, caller, all, limit = 50, json }, lifetime }: Job): Promise<void> {
  const { changes } = await existingRecords(store, lifetime);
  const listed = await changes.list({ caller, withPreviews: all, limit });
  if (json) printJson(listed);
  else if (listed.length === 0) print("The journal has no change set.");
  else print(table(["ID", "STATE", "TIME", "CALLER", "REPOSITORY", "STEPS", "SUMMARY"], listed.map(toRow)));
}

function toRow({ id, state, time, caller, repository, counts, summary }: ChangeSummary): (string | undefined)[] {
  const steps = Object.entries(counts).map(([status, count]) => `${count} ${status}`);
  return [id, state, toSecond(time), caller, repository, steps.join(", "), summary];
}
