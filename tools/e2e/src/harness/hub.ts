import { once } from "node:events";
import { compose } from "@hubward/compose";
import type { JsonObject } from "@hubward/core/internal";
import type { Clock } from "@hubward/github";
import type { Service } from "@hubward/mcp";
import {
  type Exchange,
  type Fault,
  type JournalEntry,
  type Sandbox,
  type Scenario,
  startSandbox,
} from "@hubward/sandbox";
import { createServer, type ServerOptions } from "@hubward/server";
import { memoryStore, type Store } from "@hubward/store";
import { afterAll, afterEach, expect, onTestFinished } from "vitest";
import { checkExchange } from "../contract/index.ts";
import { type Agent, createAgent } from "./agent.ts";
import { type ClientOptions, connectClient } from "./clients.ts";

export const APP = { owner: "acme", repo: "app" };

export interface ConnectOptions extends Partial<ServerOptions>, ClientOptions {
  /** Whose token to use: a login of the scenario, or `null` for none. By default the scenario's own user. */
  as?: string | null;
  /** A token in place of theirs, as `sandbox.replaceToken` gives one. */
  token?: string;
  isRemote?: boolean;
}

interface HubOptions extends ConnectOptions {
  scenario?: Scenario;
  observe?: (exchange: Exchange) => void;
}

/** A sandbox, and an agent that is connected to it through a server with every toolset. */
export interface Hub extends Agent {
  sandbox: Sandbox;
  /** The store that its servers share. */
  store: Store;
  /** Another agent, on a server of its own. */
  connect: (options?: ConnectOptions) => Promise<Agent>;
  /** The same server without a client, for what no SDK would send. */
  service: (options?: ConnectOptions) => Service;
  /** Asks the sandbox directly, to prepare or inspect its state: `github("GET /repos/acme/app")`. */
  github: (route: string, body?: JsonObject, login?: string) => Promise<unknown>;
  /** The requests that tried to change something, apart from those of `github`. */
  mutations: () => JournalEntry[];
  /** Keeps the requests that `which` matches waiting, until the function that it returns is called. */
  hold: (which: Fault) => () => void;
  /** Sleeping on it takes no time. Under `secondaryRateLimits`, the sandbox counts and the servers wait by it. */
  clock: Clock;
  /** Moves that clock, by which servers also forget. */
  wait: (milliseconds: number) => void;
}

/**
 * Await this at the top of a test file. Each test starts from the scenario, and fails if a request or reply broke
 * GitHub's published descriptions or a server logged an unexpected error.
 */
export async function useHub({ scenario, observe, ...defaults }: HubOptions = {}): Promise<Hub> {
  const problems: string[] = [];
  let now = 0;
  const wait = (milliseconds: number): void => void (now += milliseconds);
  const clock: Clock = { now: () => now, sleep: async (milliseconds) => wait(milliseconds) };
  const limitClock = scenario?.secondaryRateLimits ? clock : undefined;
  const sandbox = await startSandbox({
    scenario,
    now: limitClock?.now,
    observe(exchange) {
      problems.push(...checkExchange(exchange));
      observe?.(exchange);
    },
  });
  const closers: (() => Promise<void>)[] = [() => sandbox.close()];
  const direct = new WeakSet<JournalEntry>();
  let testNumber = 0;
  const store = memoryStore(() => now);

  function service(options: ConnectOptions = {}): Service {
    const { as, token: given, isRemote, ...settings } = { ...defaults, ...options };
    const log = (line: string): void => void problems.push(line);
    const server = createServer({
      host: sandbox.host,
      sandbox: true,
      version: "0.0.0",
      compose,
      toolsets: ["all"],
      rateLimit: 0,
      store,
      log,
      ...settings,
      // The sandbox has ended a request by the time it fails it.
      patience: { inFlightMs: 0, clock: limitClock, ...settings.patience },
    });
    closers.push(() => server.close());
    const token = given ?? (as === null ? undefined : as === undefined ? sandbox.token : sandbox.tokenOf(as));
    return server.serviceFor({
      // What a caller has read, or left unsettled, is never forgotten, so each test is a new one.
      get id() {
        return `${token ?? "anonymous"} ${testNumber}`;
      },
      token,
      isRemote,
    });
  }

  async function connect(options: ConnectOptions = {}): Promise<Agent> {
    const all = { ...defaults, ...options };
    const agent = await createAgent(await connectClient(service(all), all), all.maxResultBytes);
    closers.push(agent.close);
    return agent;
  }

  async function github(route: string, body?: JsonObject, login?: string): Promise<unknown> {
    const [method, path = ""] = route.split(" ");
    const before = sandbox.journal.length;
    const response = await fetch(sandbox.url + (path === "/graphql" ? "/api/graphql" : `/api/v3${path}`), {
      method,
      headers: {
        authorization: `Bearer ${login ? sandbox.tokenOf(login) : sandbox.token}`,
        "content-type": "application/json",
      },
      body: body && JSON.stringify(body),
    });
    for (const entry of sandbox.journal.slice(before)) direct.add(entry);
    const text = await response.text();
    if (!response.ok) throw new Error(`${route} answered ${response.status}: ${text}`);
    return text === "" ? undefined : JSON.parse(text);
  }

  function hold(which: Fault): () => void {
    const gate = new AbortController();
    sandbox.inject({ ...which, until: once(gate.signal, "abort") });
    onTestFinished(() => gate.abort());
    return () => gate.abort();
  }

  afterEach(async () => {
    await sandbox.reset();
    now += 24 * 3_600_000;
    testNumber += 1;
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    for (const close of closers.toReversed()) await close();
  });

  return {
    ...(await connect()),
    sandbox,
    store,
    connect,
    service,
    github,
    hold,
    mutations: () => sandbox.journal.filter((entry) => entry.mutation && !direct.has(entry)),
    clock,
    wait,
  };
}
