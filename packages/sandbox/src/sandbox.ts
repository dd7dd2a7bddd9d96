import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { Scenario } from "@hubward/core/formats";
import { GitHost } from "./git/host.ts";
import { createApi } from "./http/api.ts";
import type { Exchange } from "./http/exchange.ts";
import { type Fault, Faults } from "./http/faults.ts";
import { type Bridge, openBridge } from "./http/gh-bridge.ts";
import { Journal, type JournalEntry } from "./http/journal.ts";
import { atApiHost, serve } from "./http/serve.ts";
import { Storage } from "./http/storage.ts";
import { loadScenario } from "./scenario/load.ts";
import { replaceToken } from "./topics/accounts/account.ts";
import { topics } from "./topics/index.ts";
import { defaultUser, findUser, type User } from "./world/accounts.ts";
import type { Grant } from "./world/tokens.ts";
import { REST_ROOT } from "./world/urls.ts";

export interface SandboxOptions {
  /** A scenario, or the path of a scenario file. By default the built-in one. */
  scenario?: string | Scenario;
  /** By default a free one. */
  port?: number;
  /** The time by which rate limits are counted, so that a test need not wait for them. By default `Date.now`. */
  now?: () => number;
  /** Sees every request with its reply, just before the reply is sent. It must not throw. */
  observe?: (exchange: Exchange) => void;
}

export interface Sandbox {
  /** `http://127.0.0.1:PORT`, laid out like an Enterprise Server: `/api/v3`, `/api/graphql` and `/raw`. */
  url: string;
  /** Its addresses, for `createServer`. Where it stands for github.com, the API has a port of its own. */
  host: Record<"name" | "web" | "rest" | "graphql" | "uploads", string>;
  /** The token of the scenario's default user. */
  token: string;
  tokenOf: (login: string) => string;
  /** Revokes a user's token until the next reset, and returns a new one with these scopes or permissions. */
  replaceToken: (login: string, grant: Grant) => string;
  /** Opens a way in for GitHub's `gh`, and returns the variables that send it there as the default user. */
  connectGh: () => Promise<Record<string, string>>;
  /** The latest requests, oldest first. */
  journal: readonly JournalEntry[];
  /** Returns a function that removes the fault again. */
  inject: (fault: Fault) => () => void;
  /** Goes back to the scenario, and clears the journal, the faults and the rate limits. */
  reset: () => Promise<void>;
  /** Stops listening and removes the sandbox's temporary folder. */
  close: () => Promise<void>;
}

/** Starts an offline GitHub on loopback. A scenario that cannot be used is rejected with a `FormatError`. */
export async function startSandbox(options: SandboxOptions = {}): Promise<Sandbox> {
  const { scenario, build } = await loadScenario(options.scenario);
  const git = new GitHost();
  const server = createServer({ keepAliveTimeout: 0 });
  const apiServer = createServer({ keepAliveTimeout: 0 });
  const storageServer = createServer({ keepAliveTimeout: 0 });
  let bridge: Promise<Bridge> | undefined;
  const close = async (): Promise<void> => {
    await (await bridge?.catch(() => undefined))?.close();
    await Promise.all([server, apiServer, storageServer].map(stop));
    await git.remove();
  };

  try {
    const url = await listen(server, options.port ?? 0);
    const storageUrl = await listen(storageServer, 0);
    const storage = new Storage(storageUrl);
    storageServer.on("request", storage.serve);
    const host = addressesOf(url, scenario.standsFor === "github.com" ? await listen(apiServer, 0) : undefined);
    const limitTime = options.now ?? (() => Date.now());
    const parts = { origin: url, api: host.rest, storage, limitTime, git, topics };
    let world = build(parts);
    const journal = new Journal();
    const faults = new Faults();
    const listener = serve({ api: createApi(topics, () => world), journal, faults, observe: options.observe });
    server.on("request", listener);
    apiServer.on("request", atApiHost(listener));
    const userCalled = (login: string): User => {
      const user = findUser(world, login);
      if (!user) throw new Error(`The scenario has no user "${login}"`);
      return user;
    };
    const token = defaultUser(world).secret;
    const hosts = { web: host.name, api: new URL(host.rest).host, storage: new URL(storageUrl).host };
    return {
      url,
      host,
      token,
      tokenOf: (login) => userCalled(login).secret,
      replaceToken: (login, grant) => replaceToken(world, userCalled(login), grant),
      connectGh: async () => (await (bridge ??= openBridge(hosts, token))).env,
      journal: journal.entries,
      inject: (fault) => faults.add(fault),
      async reset() {
        world = build(parts);
        journal.clear();
        faults.clear();
      },
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

function addressesOf(web: string, api: string | undefined): Sandbox["host"] {
  const base = api ?? `${web}/api`;
  return {
    name: new URL(web).host,
    web,
    rest: api ?? web + REST_ROOT,
    graphql: `${base}/graphql`,
    uploads: `${base}/uploads`,
  };
}

function stop(server: Server): Promise<unknown> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  return closed;
}

async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = server.address();
  return `http://127.0.0.1:${typeof address === "object" ? address?.port : port}`;
}
