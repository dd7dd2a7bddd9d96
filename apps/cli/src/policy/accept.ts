import { reveal } from "@hubward/core/internal";
import { Fingerprints } from "@hubward/proxy/authoring";
import { operator, recordsIn } from "@hubward/proxy/records";
import { openStore } from "@hubward/store";
import { requireStore } from "../records/open.ts";
import { listServer } from "../setup.ts";
import { print, printJson } from "../terminal.ts";
import { namesServer } from "../wrapped.ts";
import { type Job } from "./job.ts";

export async function accept(job: Job): Promise<void> {
  const { operand: name, values, wrapped, lifetime } = job;
  if (!namesServer(values, wrapped))
    throw new Error(
      "Name the server as you do for the proxy: after `--`, or with --url. The built-in one is not pinned.",
    );
  requireStore(values.store);
  const store = await lifetime.own(openStore(values.store));
  const { id, surface } = await listServer(job);
  const fingerprints = new Fingerprints(store, id);
  const held = await fingerprints.findHeld(surface.listed);
  if (!held)
    throw new Error(
      `No proxy has pinned ${id}. Give the proxy's own --store and --server-id, and the server just as it has it.`,
    );

  const chosen = held.filter((tool) => (name ?? tool.name) === tool.name);
  const names = chosen.map((tool) => tool.name).join(", ");
  let outcome = names ? `Held: ${names}. Accept one by its name, or all with --all.` : `No tool of ${id} is held.`;
  if (name !== undefined || values.all) {
    if (chosen.length === 0) throw new Error(name === undefined ? outcome : `${name} is not held at ${id}.`);
    outcome = `Accepted the definitions of ${names} at ${id}.`;
    await recordsIn(store).audit.append({ type: "change", by: operator(), reason: outcome });
    await fingerprints.accept(chosen);
  }
  if (values.json) return printJson(chosen);
  // What is accepted is printed too, since the server may have changed it again after it was shown.
  print(reveal([...chosen.map((tool) => JSON.stringify(tool, undefined, 2)), outcome].join("\n")));
}
