import type { Compose } from "@hubward/changes";
import { digest } from "@hubward/core/internal";
import { FormatError } from "@hubward/core/formats";
import type { Connection, ConnectOptions, Service } from "@hubward/mcp";
import { checkPolicy, requireEnforceable } from "./authoring/check.ts";
import { type CommonOptions, type Commons, openCommons } from "./commons.ts";
import { isPerson } from "./identity/person.ts";
import { type Health, listOwnTools } from "./health.ts";
import type { Surface } from "./decision/surface.ts";
import type { LoadOptions } from "./policy/load.ts";
import type { LivePolicy, PolicyView } from "./policy/watch.ts";
import { findSurface, logError } from "./relay/context.ts";
import { Downstreams, type ProxyCaller } from "./relay/downstreams.ts";
import { Fingerprints } from "./relay/fingerprints.ts";
import { type CallerRelay, createCallerRelay } from "./relay/caller.ts";
import type { ChildPool } from "./relay/pool.ts";
import { renewQuorums } from "./relay/quorums.ts";
import { withdrawForbidden } from "./relay/resume.ts";
import { statusOf } from "./relay/status.ts";

export interface ProxyOptions extends CommonOptions, Omit<LoadOptions, "member"> {
  /** The server's name in the log and in what is remembered. */
  server: string;
  /** Connects to the server for one caller. It is called again after the connection has ended. */
  open: (caller: ProxyCaller, options: ConnectOptions) => Promise<Connection>;
  version: string;
  /** `compose` of `@hubward/compose`. Without it, a Hubward server's tools for change sets are not on offer. */
  compose?: Compose;
  /** Leaves the server's tools unpinned, for one that is part of this program. */
  trusted?: boolean;
  /** Has servers run only on demand, for all but a local caller. The proxies of one gateway take the same one. */
  pool?: ChildPool;
  /** `open` starts a process, which counts against the pool's cap. */
  isChild?: boolean;
}

export interface PolicyProxy {
  /**
   * The server as one caller may see it. The first call for a caller connects, and rejects if that fails. It rejects
   * with a `FormatError` if the server's tools would get past a restriction of the policy.
   */
  serviceFor(caller: ProxyCaller): Promise<Service>;
  /** Looks at the server once, so that the dashboard has its tools before any caller comes. Only a `FormatError` rejects. */
  survey(): Promise<void>;
  /** Ends the connection or process of every caller but those that `listCallers` gives, and people, whom no list holds. */
  retain(listCallers: () => Promise<ProxyCaller[]>): Promise<void>;
  inspect(): Health;
  close(): Promise<void>;
}

/** What a gateway needs of the proxy for each of its servers. */
export interface ServerProxy extends PolicyProxy {
  live: LivePolicy;
  /** As `serviceFor`. */
  openRelay(caller: ProxyCaller): Promise<CallerRelay>;
  isClosed(): boolean;
}

/** No key can have this name. */
const ANYONE = "A caller that no rule names";

/** Rejects with a `FormatError` if the policy does not load. */
export async function createProxy(options: ProxyOptions): Promise<PolicyProxy> {
  const commons = await openCommons(options, [options]);
  if (options.compose?.stages && options.mode === "observe") {
    await commons.close([]);
    throw new Error("A policy that only observes passes every write on, so none could be staged.");
  }
  const proxy = createServerProxy(options, commons, commons.policyFor(0));
  return { ...proxy, close: () => commons.close([proxy]) };
}

/** `asSeenHere` gives a caller as this server may know it. */
export function createServerProxy(
  options: ProxyOptions,
  commons: Commons,
  live: PolicyView,
  asSeenHere: (caller: ProxyCaller) => ProxyCaller = (caller) => caller,
): ServerProxy {
  const { server, store, version, secrets = [], log = () => {} } = options;
  const { records, journal, localValues } = commons;
  const fingerprints = options.trusted ? undefined : new Fingerprints(store, server);
  const relays = new Map<string, CallerRelay>();
  // A server that hangs at its start never says that it has failed.
  let isDown = true;
  const onReach = (isReached: boolean): void => void (isDown = !isReached);
  const downstreams = new Downstreams({
    open(caller, connecting) {
      const opening = options.open(caller, connecting);
      opening.then(
        () => onReach(true),
        () => connecting.signal?.aborted || onReach(false),
      );
      return opening;
    },
    pool: options.pool,
    isChild: options.isChild ?? false,
    isBuiltIn: options.trusted ?? false,
    onToolsChange: () => void publish(),
    live,
    fingerprints,
    secrets,
    log,
  });
  const publication = records.statuses.publication();
  let policyVersion = live.current.version;
  let isClosed = false;
  let surface: Surface | undefined;
  let surveyRelay: CallerRelay | undefined;
  live.follower = { verify: (edited) => surface && requireEnforceable(edited, surface), onReload };

  function onReload(): void {
    if (!live.broken) {
      reportFaults();
      const edited = { server, before: policyVersion, after: live.current };
      policyVersion = live.current.version;
      // A failure has been logged, and the call is judged again before it runs.
      if (surface) void withdrawForbidden(journal, surface, edited).catch(() => {});
      downstreams.followPolicy();
      for (const relay of relays.values()) relay.followPolicy();
    }
    void publish();
  }

  function reportFaults(): void {
    if (surface) commons.report(checkPolicy(live.current, surface), log);
  }

  /** The policy is shown even while the server cannot be reached, beside the tools that it last had. */
  async function publish(relay = relays.values().next().value): Promise<void> {
    const context = relay?.newContext();
    if (context && !isClosed) {
      await findSurface(context).then(
        setSurface,
        (error: unknown) => isClosed || logError(context, "The server's tools could not be listed", error),
      );
    }
    if (!isClosed) await publication.update(statusOf(server, live, surface));
  }

  function setSurface(next: Surface): void {
    const held = [...next.held].filter((name) => !surface?.held.has(name));
    if (held.length > 0)
      log(`These tools of ${server} have changed, and are held for \`hubward policy accept\`: ${held.join(", ")}`);
    surface = next;
    reportFaults();
  }

  /** Some faults of a policy show only beside the server's tools, so the first look at those may still stop the start. */
  async function open(relay: CallerRelay): Promise<Service> {
    const service = await relay.service;
    if (!surface) requireEnforceable(live.current, await findSurface(relay.newContext()));
    return service;
  }

  function keyOf(caller: ProxyCaller): string {
    const { name, credential, lacksCredential, groups, servers } = asSeenHere(caller);
    return digest([name, credential, lacksCredential, groups, servers]);
  }

  function relayFor(caller: ProxyCaller): CallerRelay {
    return createCallerRelay({
      caller: caller.name,
      groups: caller.groups?.length ? caller.groups : undefined,
      localValues: caller.isLocal ? localValues : undefined,
      who: asSeenHere(caller),
      secrets: caller.credential ? [caller.credential, ...secrets] : secrets,
      onReach,
      onIdle: () => void dismiss(keyOf(caller)),
      downstreams,
      compose: options.compose,
      server,
      store,
      version,
      records,
      journal,
      live,
      log,
    });
  }

  async function dismiss(key: string): Promise<void> {
    const relay = relays.get(key);
    relays.delete(key);
    await relay?.close();
  }

  async function openRelay(caller: ProxyCaller): Promise<CallerRelay> {
    if (isClosed) throw new Error("The proxy is stopping.");
    if (!mayUse(caller, server)) throw new Error(`The servers of this key do not include ${server}.`);
    const key = keyOf(caller);
    const known = relays.get(key);
    known?.keep();
    if (known) return known.service.then(() => known);
    // Hosts that connected under the caller's earlier groups would keep the tools that those gave.
    for (const earlier of relays.values()) if (earlier.newContext().caller === caller.name) earlier.followPolicy();
    const relay = relayFor(caller);
    relays.set(key, relay);
    await open(relay).catch(async (error: unknown) => {
      if (relays.get(key) === relay) relays.delete(key);
      await relay.close();
      throw error;
    });
    await publish();
    return relay;
  }

  return {
    live,
    openRelay,
    isClosed: () => isClosed,
    async survey() {
      const relay = (surveyRelay = relayFor({ name: ANYONE }));
      const [opening] = await Promise.allSettled([open(relay).finally(() => publish(relay))]);
      await relay.close();
      if (opening.status === "rejected" && opening.reason instanceof FormatError) throw opening.reason;
      // As after an edit, a failure is logged and stops nothing.
      if (surface) await renewQuorums(journal, { server, surface, policy: live.current }).catch(() => {});
      await publish();
    },
    serviceFor: async (caller) => (await openRelay(caller)).service,
    async retain(listCallers) {
      // Whoever arrives while the list is read may be missing from it.
      const present = [...relays].filter(([, relay]) => !isPerson(relay.newContext().caller));
      if (present.length === 0) return;
      const kept = new Set((await listCallers()).map(keyOf));
      const gone = present.filter(([key, relay]) => !kept.has(key) && relays.get(key) === relay);
      await Promise.all(gone.map(([key]) => dismiss(key)));
    },
    inspect: () => ({
      isPolicyBroken: live.broken !== undefined,
      // A name that was made from a URL may hold a secret.
      servers: [{ name: options.serverId ?? "default", isDown }],
      tools: [...listOwnTools(), ...(surface?.tools.keys() ?? []), ...(surface?.listed ?? []).map(({ name }) => name)],
    }),
    async close() {
      isClosed = true;
      await Promise.all(Array.from(relays.values(), (relay) => relay.drain()));
      await Promise.all([
        publication.close(),
        downstreams.close(),
        ...[surveyRelay, ...relays.values()].map(async (relay) => relay?.close()),
      ]);
    },
  };
}

export function mayUse({ servers }: ProxyCaller, server: string): boolean {
  return servers?.includes(server) ?? true;
}
