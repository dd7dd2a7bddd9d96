import { reveal } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import { Fingerprints, fullName, type Surface } from "@hubward/proxy/authoring";
import { operator, recordsIn } from "@hubward/proxy/records";
import { openStore, type Store } from "@hubward/store";
import { requireStore } from "../records/open.ts";
import { listServer } from "../setup.ts";
import { print, printJson, warn } from "../terminal.ts";
import { namesServer } from "../wrapped.ts";
import { type Job } from "./job.ts";
import { listServers } from "./servers.ts";

/** The changed tools of a server that a proxy has pinned. */
interface Held {
  id: string;
  fingerprints: Fingerprints;
  tools: Tool[];
}

export async function accept(job: Job): Promise<void> {
  const { operand: name, values, wrapped, lifetime } = job;
  if (!namesServer(values, wrapped) && values.servers === undefined)
    throw new Error(
      "Name the server as you do for the proxy: after `--`, or with --url or --servers. The built-in one is not pinned.",
    );
  requireStore(values.store);
  const store = await lifetime.own(openStore(values.store));
  const held = await findHeld(store, await listPinnable(job));
  const nameOf = (id: string, tool: Tool): string =>
    values.servers === undefined ? tool.name : fullName(id, tool.name);

  const chosen = held.map(({ id, tools, fingerprints }) => ({
    id,
    fingerprints,
    tools: tools.filter((tool) => name === undefined || name === nameOf(id, tool)),
  }));
  const shown = chosen.flatMap(({ id, tools }) => tools.map((tool) => ({ ...tool, name: nameOf(id, tool) })));
  const [names, ids] = [shown.map((tool) => tool.name).join(", "), held.map(({ id }) => id).join(" or ")];
  let outcome = names ? `Held: ${names}. Accept one by its name, or all with --all.` : `No tool of ${ids} is held.`;
  if (name !== undefined || values.all) {
    if (shown.length === 0) throw new Error(name === undefined ? outcome : `${name} is not held at ${ids}.`);
    const outcomes: string[] = [];
    for (const one of chosen) if (one.tools.length > 0) outcomes.push(await acceptAll(store, one));
    outcome = outcomes.join("\n");
  }
  if (values.json) return printJson(shown);
  // What is accepted is printed too, since the server may have changed it again after it was shown.
  print(reveal([...shown.map((tool) => JSON.stringify(tool, undefined, 2)), outcome].join("\n")));
}

async function listPinnable(job: Job): Promise<{ id: string; surface: Surface }[]> {
  if (job.values.servers === undefined) return [await listServer(job)];
  const { servers, down } = await listServers(job.values.servers, job);
  for (const { cause } of down) warn(cause);
  return servers.filter(({ isBuiltIn }) => !isBuiltIn).map(({ name, surface }) => ({ id: name, surface }));
}

async function findHeld(store: Store, servers: { id: string; surface: Surface }[]): Promise<Held[]> {
  const held: Held[] = [];
  for (const { id, surface } of servers) {
    const fingerprints = new Fingerprints(store, id);
    const tools = await fingerprints.findHeld(surface.listed);
    if (tools) held.push({ id, fingerprints, tools });
  }
  if (held.length > 0) return held;
  const ids = servers.map(({ id }) => id).join(" or ") || "any of these servers";
  throw new Error(
    `No proxy has pinned ${ids}. Give the proxy's own --store and --server-id, and the server just as it has it.`,
  );
}

async function acceptAll(store: Store, { id, fingerprints, tools }: Held): Promise<string> {
  const reason = `Accepted the definitions of ${tools.map(({ name }) => name).join(", ")} at ${id}.`;
  await recordsIn(store).audit.append({ type: "change", by: operator(), reason });
  await fingerprints.accept(tools);
  return reason;
}
