import type { Compose } from "@hubward/changes";
import { withBatches } from "@hubward/changes/batches";
import type { Attachment, Host, ListName, Service, Tool } from "@hubward/mcp";
import { type Middleware, withMiddleware } from "@hubward/mcp/internal";
import type { Store } from "@hubward/store";
import type { Values } from "@hubward/store/internal";
import { exposed, visibleTools } from "../decision/exposure.ts";
import type { LivePolicy } from "../policy/watch.ts";
import { attachHost, type Tie } from "./attach.ts";
import { capabilitiesFor } from "./carried.ts";
import { type Context, redactForHost, underPolicy } from "./context.ts";
import { Courier } from "./courier.ts";
import type { Downstreams, ProxyCaller } from "./downstreams.ts";
import { keeperFor } from "./keeper.ts";
import { libraryFor } from "./library.ts";
import { forHost } from "./library-path.ts";
import { notingLostState } from "./lost-state.ts";
import { Memory } from "./memory.ts";
import { PendingElicitations } from "./elicitations.ts";
import { serve } from "./path.ts";
import { hasReviews, RESUME_APPROVAL } from "./resume.ts";
import { waitForReviews } from "./waiting.ts";

export interface CallerRelayOptions extends Pick<
  Context,
  "caller" | "groups" | "server" | "records" | "journal" | "secrets" | "onReach" | "log"
> {
  who: ProxyCaller;
  downstreams: Downstreams;
  compose: Compose | undefined;
  live: LivePolicy;
  store: Store;
  version: string;
  /** What only this process remembers, for the one host that has started it. */
  localValues: Values | undefined;
  /** Hears that the caller has done nothing for long, and that no host or server is left that needs this relay. */
  onIdle: () => void;
}

/** The proxy's side of one caller: its server and its open calls, shared by all its sessions. */
export interface CallerRelay {
  service: Promise<Service>;
  /** For one request, with the policy now in force. */
  newContext: (host?: Host) => Context;
  /** Brings the caller's hosts and its server up to date with an edit of the policy. */
  followPolicy: () => void;
  /** Says that the caller has come again. */
  keep: () => void;
  /** Finishes the calls whose questions were answered at other replicas, and takes no more such answers. */
  drain: () => Promise<void>;
  close: () => Promise<void>;
}

const LISTS: ListName[] = ["tools", "resources", "prompts"];

export function createCallerRelay({
  who,
  downstreams,
  compose,
  live,
  store,
  version,
  localValues,
  onIdle,
  ...given
}: CallerRelayOptions): CallerRelay {
  const listeners = new Set<(list: ListName) => void>();
  const announce = (list: ListName): void => listeners.forEach((listener) => listener(list));
  const ties = new Set<Tie>();
  const access = downstreams.join(who, given.secrets, announce);
  const idling = access.idleMs === undefined ? undefined : setTimeout(checkIdle, access.idleMs).unref();
  const courier = localValues ? undefined : new Courier(store, [given.caller, given.server]);
  const own = {
    memory: new Memory(store, given.caller, given.server, localValues),
    elicitations: new PendingElicitations(courier),
    lostState: access.lostState,
    isStaging: compose?.stages === true,
  };
  const newContext = (host?: Host): Context => ({
    ...given,
    ...own,
    lacksCredential: who.lacksCredential,
    downstream: access.current(),
    policy: live.current,
    capabilities: host && capabilitiesFor(live.current, host.capabilities),
  });
  const keep = (): void => void idling?.refresh();
  let running = 0;

  function checkIdle(): void {
    if (running === 0 && listeners.size === 0 && ties.size === 0 && access.isAtRest()) onIdle();
    else keep();
  }

  /** A script, or a wait for a review, may last for long with no server. */
  const counted: Middleware = async (_request, next) => {
    running++;
    try {
      return await next();
    } finally {
      running--;
    }
  };

  function attach(host: Host): Attachment {
    const tie = attachHost(newContext, host, access.all);
    ties.add(tie);
    return { ...tie, detach: () => (ties.delete(tie), tie.detach()) };
  }

  function followPolicy(): void {
    const hasMoved = access.followPolicy();
    if (hasMoved) for (const tie of ties) tie.renew();
    LISTS.forEach(announce);
  }

  const relayed = access
    .current()
    .look()
    .then(({ instructions, offers }): Service => ({
      info: { name: "hubward-proxy", title: "Hubward proxy", version },
      instructions: redactForHost(newContext(), instructions),
      listTools: (host) => listTools(newContext(host), host, compose !== undefined),
      findTool: (name) => findTool(newContext(), name),
      callTool: (request) => serve(newContext(request.host), request),
      subscribe(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
      relay: { offers, attach },
      ...libraryFor(offers, newContext, courier),
    }));
  const service = relayed.then((plain) => {
    const keeper = keeperFor(newContext);
    const batching = withBatches(plain, keeper);
    return withMiddleware(
      compose?.(batching, keeper) ?? batching,
      counted,
      notingLostState(access.lostState),
      waitForReviews(given.journal, given.caller),
    );
  });
  return {
    service,
    newContext,
    followPolicy,
    keep,
    drain: async () => courier?.close(),
    close: () => (clearTimeout(idling), access.close()),
  };
}

async function listTools(context: Context, host: Host | undefined, composes: boolean): Promise<Tool[]> {
  const { policy, downstream } = context;
  const listing = await downstream.refresh(context.capabilities).catch(async (error: unknown) => {
    throw await forHost(context, error, host, "");
  });
  const surface = underPolicy(policy, listing.surface);
  const tools = visibleTools(policy, surface, context);
  const isServed = ({ name }: Tool): boolean =>
    name !== RESUME_APPROVAL.name && (composes || !surface.tools.get(name)?.github?.composed);
  const others = policy.mode === "observe" ? tools : tools.filter(isServed);
  return redactForHost(context, hasReviews(policy) ? [...others, RESUME_APPROVAL] : others);
}

/** A server that cannot be reached is reported by the call. */
async function findTool(context: Context, name: string): Promise<Tool | undefined> {
  const tool = (await context.downstream.look().catch(() => undefined))?.surface.tools.get(name);
  return tool && exposed(context.policy, tool, context) ? tool.definition : undefined;
}
