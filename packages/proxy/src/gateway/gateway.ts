import { digest, redact } from "@hubward/core/internal";
import type { Service } from "@hubward/mcp";
import { LRUCache } from "lru-cache";
import { type Commons, openCommons } from "../commons.ts";
import { listOwnTools } from "../health.ts";
import { createServerProxy, mayUse, type PolicyProxy, type ProxyOptions } from "../proxy.ts";
import type { ProxyCaller } from "../relay/downstreams.ts";
import { callerAt } from "./credentials.ts";
import { type Joined, openService } from "./service.ts";
import { fullName, requireDistinct } from "./names.ts";

export interface GatewayServer extends Pick<ProxyOptions, "open" | "trusted" | "isChild"> {
  /** Its name in the policy, in the log and before its tools. */
  name: string;
  /** The GitHub that it works on, such as `github.com`. No other server is given a caller's own credential. */
  github?: string;
}

export interface GatewayOptions extends Omit<ProxyOptions, keyof GatewayServer | "server" | "serverId"> {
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
  const { compose, version, waitMs = DEFAULT_WAIT_MS, mode, disabled = [], secrets = [] } = options;
  const names = options.servers.map(({ name }) => name);
  if (names.length === 0) throw new Error("A gateway needs a server.");
  requireDistinct(names);
  const among = [...names, ...disabled];
  const commons = await openCommons(
    options,
    options.servers.map(({ name, github }) => ({ mode, serverId: name, member: { among, isGitHub: !!github } })),
  );
  const servers = options.servers.map((server, index) => join(server, index, options, commons));
  const shared = { compose, version, waitMs, journal: commons.journal, records: commons.records };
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
    close: () => commons.close(servers.map(({ proxy }) => proxy)),
  };
}

function join(server: GatewayServer, index: number, options: GatewayOptions, commons: Commons): Joined {
  const { name } = server;
  const log = (line: string): void => options.log?.(`${name}: ${line}`);
  const proxy = createServerProxy(
    { ...options, ...server, server: name, serverId: name, compose: undefined, log },
    commons,
    commons.policyFor(index),
    (caller) => callerAt(server, caller, options.servers),
  );
  let reported: string | undefined;
  function report(problem: string): void {
    if (problem !== reported && !proxy.isClosed()) log(redact(`Its tools are left out. ${problem}`, options.secrets));
    reported = problem;
  }
  return { name, proxy, report };
}
