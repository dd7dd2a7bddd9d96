import { digest, redact } from "@hubward/core/internal";
import type { Service } from "@hubward/mcp";
import { memoryValues } from "@hubward/store/values";
import { LRUCache } from "lru-cache";
import { listOwnTools } from "../health.ts";
import { createServerProxy, mayUse, type PolicyProxy, type ProxyOptions } from "../proxy.ts";
import { recordsIn } from "../records/index.ts";
import type { ProxyCaller } from "../relay/downstreams.ts";
import { type Joined, openService } from "./service.ts";
import { fullName, requireDistinct } from "./names.ts";

export interface GatewayServer extends Pick<ProxyOptions, "open" | "trusted" | "isChild"> {
  /** Its name in the policy, in the log and before its tools. */
  name: string;
  /** The operator has set it up as GitHub's. No other is given a caller's own credential. */
  isGitHub?: boolean;
}

export interface GatewayOptions extends Omit<ProxyOptions, keyof GatewayServer | "server" | "serverId" | "member"> {
  servers: GatewayServer[];
  /** Those that the policy may name although they are not served. */
  disabled?: string[];
  /** How long a start or a list waits for one server. A later one is announced when it comes. */
  waitMs?: number;
}

const DEFAULT_WAIT_MS = 8000;
const MAX_CALLERS = 5000;
const IDLE_MS = 10 * 60_000;

/** One proxy for each server, under one policy, served as one. Rejects with a `FormatError` if the policy does not load. */
export async function createGateway(options: GatewayOptions): Promise<PolicyProxy> {
  const { compose, version, waitMs = DEFAULT_WAIT_MS, secrets = [] } = options;
  requireDistinct(options.servers.map(({ name }) => name));
  const servers = await joinAll({ localValues: memoryValues(), ...options });
  const [first] = servers;
  if (!first) throw new Error("A gateway needs a server.");
  const shared = { compose, version, waitMs, journal: first.proxy.journal, records: recordsIn(options.store) };
  // A service holds no process or connection, so one that is forgotten needs no closing.
  const services = new LRUCache<string, Promise<Service>>({ max: MAX_CALLERS, ttl: IDLE_MS, updateAgeOnGet: true });

  return {
    async serviceFor(caller) {
      const key = digest({ ...caller, capabilities: undefined });
      const service =
        services.get(key) ??
        openService(caller, {
          ...shared,
          servers: servers.filter(({ name }) => mayUse(caller, name)),
          secrets: caller.credential ? [caller.credential, ...secrets] : secrets,
        });
      services.set(key, service);
      return service.catch((error: unknown) => {
        services.delete(key);
        throw error;
      });
    },
    async survey() {
      await Promise.all(servers.map(({ proxy }) => proxy.survey()));
    },
    async retain(listCallers) {
      let listing: Promise<ProxyCaller[]> | undefined;
      await Promise.all(servers.map(({ proxy }) => proxy.retain(() => (listing ??= listCallers()))));
    },
    inspect() {
      const all = servers.map(({ name, proxy }) => ({ name, ...proxy.inspect() }));
      return {
        isPolicyBroken: all.some(({ isPolicyBroken }) => isPolicyBroken),
        servers: all.flatMap((one) => one.servers),
        tools: [...listOwnTools(), ...all.flatMap(({ name, tools }) => tools.map((tool) => fullName(name, tool)))],
      };
    },
    async close() {
      await Promise.all(servers.map(({ proxy }) => proxy.close()));
    },
  };
}

async function joinAll(options: GatewayOptions): Promise<Joined[]> {
  const joined: Joined[] = [];
  try {
    for (const server of options.servers) joined.push(await join(server, options));
    return joined;
  } catch (error) {
    await Promise.all(joined.map(({ proxy }) => proxy.close()));
    throw error;
  }
}

async function join(
  { name, isGitHub = false, ...own }: GatewayServer,
  { servers, disabled = [], compose: _compose, log: write = () => {}, ...options }: GatewayOptions,
): Promise<Joined> {
  const log = (line: string): void => write(`${name}: ${line}`);
  const proxy = await createServerProxy({
    ...options,
    ...own,
    server: name,
    serverId: name,
    member: { among: [...servers.map((server) => server.name), ...disabled], isGitHub },
    log,
  });
  let reported: string | undefined;
  function report(problem: string): void {
    if (problem !== reported && !proxy.isClosed()) log(redact(`Its tools are left out. ${problem}`, options.secrets));
    reported = problem;
  }
  return { name, proxy, report };
}
