import { catalogue, toWire } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import { resolveHost } from "@hubward/github";
import type { Service } from "@hubward/mcp";
import type { Exchange, Fault, JournalEntry } from "@hubward/sandbox";
import { createServer, type ServerOptions } from "@hubward/server";
import { memoryStore } from "@hubward/store";
import { afterAll } from "vitest";
import { createAgent } from "../harness/agent.ts";
import { connectClient } from "../harness/clients.ts";
import type { Case } from "../harness/examples.ts";
import { type Hub, useHub } from "../harness/hub.ts";

/** A request of a call, and what the sandbox made of it. */
export interface Sent extends Exchange, Pick<JournalEntry, "mutation"> {
  /** As `nameOf` gives it. */
  name: string;
}

/** One call, from both ends. */
export interface Trial {
  isError: boolean;
  value: JsonObject;
  sent: Sent[];
  /** What the server logged, and whatever made the client throw the result away. */
  complaints: string[];
}

export interface Conditions {
  fault?: Fault;
  settings?: Partial<ServerOptions>;
}

export interface Rig {
  hub: Hub;
  /** Makes an example's call. Each one meets the same state, and a new server with no cache or rate limit to recall. */
  run: (example: Case, conditions?: Conditions) => Promise<Trial>;
}

/** Tells the requests of a call apart, whatever ids and SHAs they have in one run. */
export function nameOf({ method, route, graphql }: JournalEntry): string {
  return graphql?.operation ?? `${method} ${route}`;
}

/** Await this at the top of a test file, in place of `useHub`. */
export async function useRig(): Promise<Rig> {
  const exchanges = new Map<JournalEntry, Exchange>();
  const hub: Hub = await useHub({
    // Without a delay, the sandbox answers a request in the tick in which it journals it.
    observe: (exchange) => hub.sandbox.journal.slice(-1).forEach((entry) => exchanges.set(entry, exchange)),
  });
  const host = resolveHost(hub.sandbox.url);

  let current: { example: Case; service: Service } | undefined;
  const relay: Service = {
    info: { name: "rig", version: "0" },
    listTools: () => [...catalogue.values()].map((tool) => toWire(tool)),
    callTool: (call) => current?.service.callTool(call) ?? Promise.reject(new Error("No trial is running.")),
  };
  const user = (): { action: "accept"; content: Record<string, string> } => ({
    action: "accept",
    content: current?.example.typed ? { confirmation: current.example.typed } : {},
  });
  const agent = await createAgent(await connectClient(relay, { user }));
  afterAll(agent.close);

  /** The example that the sandbox is prepared for. Building the scenario costs more than most calls. */
  let ready: { example: Case; args: JsonObject } | undefined;
  async function prepare(example: Case): Promise<JsonObject> {
    if (ready?.example === example) return ready.args;
    if (hub.sandbox.journal.some(({ mutation }) => mutation)) await hub.sandbox.reset();
    ready = { example, args: await example.prepare(hub) };
    return ready.args;
  }

  // A write that one trial leaves unsettled must not be the next one's to repeat.
  const store = memoryStore();
  let runs = 0;

  async function run(example: Case, { fault, settings }: Conditions = {}): Promise<Trial> {
    const { name, enabledBy } = example.facts;
    const args = await prepare(example);
    const complaints: string[] = [];
    const server = createServer({
      host,
      version: "0.0.0",
      tools: [name],
      confirm: "none",
      log: (line) => void complaints.push(line),
      store,
      patience: { inFlightMs: 0, retryPausesMs: [0], ...(fault?.connection === "hang" && { timeoutMs: 1000 }) },
      ...settings,
      ...(example.facts.effect === "read" && { tools: [], toolsets: ["all"] }),
      features: [enabledBy ?? [], settings?.features ?? []].flat(),
    });
    current = { example, service: server.serviceFor({ id: `caller ${++runs}`, token: hub.sandbox.token }) };

    exchanges.clear();
    const lift = fault && hub.sandbox.inject(fault);
    const result = await agent.attempt(name, args).catch((error: unknown) => {
      complaints.push(String(error));
      return { isError: true, value: {} };
    });
    await server.close();
    lift?.();

    const sent = [...exchanges].map(([entry, exchange]) => ({
      ...exchange,
      name: nameOf(entry),
      mutation: entry.mutation,
    }));
    if (sent.some((one) => one.mutation && (!one.forged || fault?.applied || fault?.rewrite))) ready = undefined;
    return { isError: result.isError, value: result.value, sent, complaints };
  }

  return { hub, run };
}
