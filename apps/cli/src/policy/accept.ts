import { recordsIn } from "@hubward/proxy";
import { Pins } from "@hubward/proxy/authoring";
import { openStore } from "@hubward/store";
import { localUser } from "../local-user.ts";
import { print, printJson } from "../terminal.ts";
import { namesServer } from "../wrapped.ts";
import { type Job, listServer } from "./job.ts";

export async function accept(job: Job): Promise<void> {
  const { operand: name, values, wrapped, lifetime } = job;
  if (!namesServer(values, wrapped))
    throw new Error(
      "Name the server as you do for the proxy: after `--`, or with --url. The built-in one is not pinned.",
    );
  const store = await lifetime.own(openStore(values.store));
  const { id, surface } = await listServer(job);
  const pins = new Pins(store, id);
  const changed = await pins.findChanged(surface.listed);
  const held = surface.listed.filter((tool) => changed.has(tool.name));

  if (name === undefined && !values.all) {
    if (values.json) return printJson(held);
    for (const tool of held) print(JSON.stringify(tool, undefined, 2));
    return print(
      held.length > 0
        ? `Held: ${[...changed].join(", ")}. Accept one by its name, or all with --all.`
        : `No tool of ${id} is held.`,
    );
  }
  const accepted = held.filter((tool) => (name ?? tool.name) === tool.name);
  if (accepted.length === 0) throw new Error(`${name ?? "Nothing"} is ${name ? "not " : ""}held at ${id}.`);
  const reason = `Accepted the definitions of ${accepted.map((tool) => tool.name).join(", ")} at ${id}.`;
  await recordsIn(store).audit.append({ type: "change", by: `operator:${localUser()}`, reason });
  await pins.accept(accepted);
  print(reason);
}
