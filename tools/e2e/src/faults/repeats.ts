import { catalogue, toWire } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import { resolveHost } from "@hubward/github";
import type { Service } from "@hubward/mcp";
import type { Fault, JournalEntry } from "@hubward/sandbox";
import { createServer, type Server, type ServerOptions } from "@hubward/server";
import type { Store } from "@hubward/store";
import { afterAll } from "vitest";
import { createAgent } from "../harness/agent.ts";
import { agree, connectClient } from "../harness/clients.ts";
import type { Case } from "../harness/examples.ts";
import { type Hub, useHub } from "../harness/hub.ts";
import { unreliableStore } from "../harness/unreliable-store.ts";
import { isAccepted, UNSEEN } from "./judge.ts";
import { nameOf, type Sent } from "./rig.ts";

/** A call that is cut off at one of its requests. */
export interface Interruption {
  name: string;
  /** The request's name, and how many of that name go before it. */
  request: string;
  skips: number;
  isCarriedOut: boolean;
  /** The server dies there, and another takes over its store. */
  isFatal: boolean;
}

export interface Outcome {
  /** What the last call gave. */
  value: JsonObject;
  /** The requests of the first call, and of its repeat. */
  first: Sent[];
  repeat: Sent[];
  /** The requests that changed what anyone can see on GitHub, in order. */
  effects: Sent[];
  /** What a live server logged. */
  complaints: string[];
}

/** A call, and the server that it needs. */
export interface Trial extends Pick<Case, "tool" | "prepare"> {
  offer: Partial<ServerOptions>;
  /** Calls to make in its place, one after another. `value` then has their results as `items`. */
  calls?: (args: JsonObject) => [tool: string, args: JsonObject][];
}

export interface Repeater {
  hub: Hub;
  /** Makes an example's call on the scenario. If it is interrupted and so does not wholly succeed, makes it again. */
  run: (example: Case | Trial, interruption?: Interruption) => Promise<Outcome>;
}

/** Longer than a dead server's lease, whose process id is ours and so still looks alive. */
const TAKEOVER_MS = 20_000;

/** Every way to interrupt a call that sends these requests. A read has no effect to carry out. */
export function interruptionsOf(sent: Sent[]): Interruption[] {
  return sent.flatMap(({ name: request, mutation }, index) => {
    const skips = sent.slice(0, index).filter(({ name }) => name === request).length;
    const at = (how: string, isCarriedOut: boolean, isFatal: boolean): Interruption => ({
      name: `${how} ${request} (request ${index + 1})`,
      request,
      skips,
      isCarriedOut,
      isFatal,
    });
    const before = [at("losing", false, false), at("dying before", false, true)];
    return mutation ? [...before, at("losing the reply to", true, false), at("dying after", true, true)] : before;
  });
}

/** Await this at the top of a test file, in place of `useHub`. */
export async function useRepeater(): Promise<Repeater> {
  const sent: Sent[] = [];
  const hub: Hub = await useHub({
    // Without a delay, the sandbox answers a request in the tick in which it journals it.
    observe(exchange) {
      const entry = hub.sandbox.journal.at(-1);
      if (entry) sent.push({ ...exchange, name: nameOf(entry), mutation: entry.mutation });
    },
  });

  let current: Service | undefined;
  const relay: Service = {
    info: { name: "repeater", version: "0" },
    listTools: () => [...catalogue.values()].map((tool) => toWire(tool)),
    callTool: (call) => current?.callTool(call) ?? Promise.reject(new Error("No server is running.")),
  };
  const agent = await createAgent(await connectClient(relay, { user: agree }));
  afterAll(agent.close);

  function start({ offer }: Trial, store: Store, log: (line: string) => void): Server {
    const server = createServer({
      host: resolveHost(hub.sandbox.url),
      version: "0.0.0",
      ...offer,
      confirm: "none",
      patience: { retryPausesMs: [], inFlightMs: 0 },
      store,
      log,
    });
    current = server.serviceFor({ id: "caller", token: hub.sandbox.token });
    return server;
  }

  async function callEach(calls: [string, JsonObject][]): Promise<{ value: JsonObject }> {
    const items: JsonObject[] = [];
    for (const [tool, args] of calls) items.push((await agent.attempt(tool, args)).value);
    return { value: { items } };
  }

  async function run(given: Case | Trial, interruption?: Interruption): Promise<Outcome> {
    const example = toTrial(given);
    await hub.sandbox.reset();
    const args = await example.prepare(hub);
    let elapsed = 0;
    let isDead = false;
    const complaints: string[] = [];
    const { store, intact, fail } = unreliableStore(() => Date.now() + elapsed);
    // Whatever a dead server goes on to do reaches neither the store nor GitHub.
    fail(() => isDead);
    const complain = (line: string): void => void complaints.push(line);
    const servers = [start(example, store, (line) => (isDead ? undefined : complain(line)))];

    sent.length = 0;
    const lifts = interruption
      ? [
          hub.sandbox.inject({ when: () => isDead, connection: "reset" }),
          hub.sandbox.inject(faultOf(interruption, () => (isDead = interruption.isFatal))),
        ]
      : [];
    let { value } = await (example.calls ? callEach(example.calls(args)) : agent.attempt(example.tool, args));
    for (const lift of lifts) lift();
    const first = sent.splice(0);

    if (isDead) {
      elapsed = TAKEOVER_MS;
      servers.push(start(example, intact, complain));
    }
    if (interruption && (isDead || value.error || value.failed)) ({ value } = await agent.attempt(example.tool, args));
    for (const server of servers) await server.close();
    await intact.close();

    const struck = first.find(({ forged }) => forged);
    const isEffect = (one: Sent): boolean =>
      one.mutation &&
      !UNSEEN.test(one.name) &&
      (one === struck ? interruption?.isCarriedOut === true : isAccepted(one));
    return { value, first, repeat: [...sent], effects: [...first, ...sent].filter(isEffect), complaints };
  }

  return { hub, run };
}

function toTrial(example: Case | Trial): Trial {
  if ("offer" in example) return example;
  const { name, enabledBy } = example.facts;
  return { ...example, offer: { tools: [name], features: enabledBy ? [enabledBy] : [] } };
}

function faultOf({ request, skips, isCarriedOut }: Interruption, onStrike: () => void): Fault {
  let left = skips;
  function when(entry: JournalEntry): boolean {
    if (nameOf(entry) !== request || left-- > 0) return false;
    onStrike();
    return true;
  }
  return { when, times: 1, connection: "reset", applied: isCarriedOut };
}
