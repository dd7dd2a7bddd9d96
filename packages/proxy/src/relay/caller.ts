import type { Compose } from "@hubward/changes";
import type { ClientCapabilities, Host, ListName, Service, Tool } from "@hubward/mcp";
import type { Store } from "@hubward/store";
import type { Values } from "@hubward/store/internal";
import { exposed, visibleTools } from "../decision/exposure.ts";
import type { Policy } from "../policy/policy.ts";
import type { LivePolicy } from "../policy/watch.ts";
import { attachHost } from "./attach.ts";
import { capabilitiesFor } from "./carried.ts";
import { type Context, connectDownstream, redactForHost } from "./context.ts";
import { Downstream, type Open } from "./downstream.ts";
import { keeperFor } from "./keeper.ts";
import { libraryFor } from "./library.ts";
import { forHost } from "./library-path.ts";
import { Memory } from "./memory.ts";
import { PendingElicitations } from "./elicitations.ts";
import { serve } from "./path.ts";
import type { Fingerprints } from "./fingerprints.ts";
import { hasReviews, RESUME_APPROVAL } from "./resume.ts";

export interface CallerRelayOptions extends Pick<
  Context,
  "caller" | "server" | "records" | "journal" | "secrets" | "log"
> {
  connect: Open;
  compose: Compose | undefined;
  /** What the first host can probably do. */
  expected?: ClientCapabilities;
  live: LivePolicy;
  store: Store;
  fingerprints: Fingerprints | undefined;
  version: string;
  /** What only this process remembers, for the one host that has started it. */
  localValues: Values | undefined;
  onToolsChange: () => void;
}

/** The proxy's side of one caller: its server and its open calls, shared by all its sessions. */
export interface CallerRelay {
  service: Promise<Service>;
  /** For one request, with the policy now in force. */
  newContext: () => Context;
  /** Brings the caller's hosts and its server up to date with an edit of the policy. */
  followPolicy: () => void;
  close: () => Promise<void>;
}

const LISTS: ListName[] = ["tools", "resources", "prompts"];

export function createCallerRelay({
  connect,
  compose,
  expected = { elicitation: {} },
  live,
  store,
  fingerprints,
  version,
  localValues,
  onToolsChange,
  ...given
}: CallerRelayOptions): CallerRelay {
  const listeners = new Set<(list: ListName) => void>();
  const announce = (list: ListName): void => listeners.forEach((listener) => listener(list));
  const onChange = (list: ListName): void => {
    announce(list);
    if (list === "tools") onToolsChange();
  };
  const downstream = new Downstream({
    open: connect,
    expected: capabilitiesFor(live.current, expected),
    fingerprints,
    onChange,
    secrets: given.secrets,
    log: given.log,
  });
  const own = {
    downstream,
    memory: new Memory(store, given.caller, given.server, localValues),
    elicitations: new PendingElicitations(),
    isStaging: compose?.stages === true,
  };
  const newContext = (host?: Host): Context => ({
    ...given,
    ...own,
    policy: live.current,
    capabilities: host && capabilitiesFor(live.current, host.capabilities),
  });

  let carried = carriedBy(live.current);
  function followPolicy(): void {
    if (carried !== carriedBy(live.current)) downstream.retire();
    carried = carriedBy(live.current);
    LISTS.forEach(announce);
  }

  const relayed = downstream.link().then(({ connection }): Service => ({
    info: { name: "hubward-proxy", title: "Hubward proxy", version },
    instructions: redactForHost(newContext(), connection.instructions),
    listTools: (host) => listTools(newContext(host), host, compose !== undefined),
    findTool: (name) => findTool(newContext(), name),
    callTool: (request) => serve(newContext(request.host), request),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    relay: { offers: connection.relay.offers, attach: (host) => attachHost(newContext, host) },
    ...libraryFor(connection.library, newContext),
  }));
  const service = relayed.then((plain) => compose?.(plain, keeperFor(newContext)) ?? plain);
  return { service, newContext, followPolicy, close: () => downstream.close() };
}

function carriedBy({ settings }: Policy): string {
  return (settings.server_requests ?? []).toSorted().join();
}

async function listTools(context: Context, host: Host | undefined, composes: boolean): Promise<Tool[]> {
  const { policy, downstream, caller } = context;
  await downstream.refresh(context.capabilities).catch(async (error: unknown) => {
    throw await forHost(context, error, host, "");
  });
  const { surface } = await connectDownstream(context);
  const tools = visibleTools(policy, surface, caller);
  const isServed = ({ name }: Tool): boolean =>
    name !== RESUME_APPROVAL.name && (composes || !surface.tools.get(name)?.github?.composed);
  const others = policy.mode === "observe" ? tools : tools.filter(isServed);
  return redactForHost(context, hasReviews(policy) ? [...others, RESUME_APPROVAL] : others);
}

/** A server that cannot be reached is reported by the call. */
async function findTool({ policy, downstream, caller }: Context, name: string): Promise<Tool | undefined> {
  const tool = (await downstream.link().catch(() => undefined))?.surface.tools.get(name);
  return tool && exposed(policy, tool, caller) ? tool.definition : undefined;
}
