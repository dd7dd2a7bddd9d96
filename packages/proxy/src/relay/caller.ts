import type { ListName, Service, Tool } from "@hubward/mcp";
import type { Store } from "@hubward/store";
import { visibleTools } from "../decision/exposure.ts";
import type { LivePolicy } from "../policy/watch.ts";
import { type Context, connectDownstream, redactForHost } from "./context.ts";
import { Downstream, type Open } from "./downstream.ts";
import { libraryFor } from "./library.ts";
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
  live: LivePolicy;
  store: Store;
  fingerprints: Fingerprints | undefined;
  version: string;
  isLocal: boolean;
  onToolsChange: () => void;
}

/** The proxy's side of one caller: its server and its open calls, shared by all its sessions. */
export interface CallerRelay {
  service: Promise<Service>;
  /** For one request, with the policy now in force. */
  newContext: () => Context;
  /** Tells the caller's hosts that a list has changed. */
  announce: (list: ListName) => void;
  close: () => Promise<void>;
}

export function createCallerRelay({
  connect,
  live,
  store,
  fingerprints,
  version,
  isLocal,
  onToolsChange,
  ...given
}: CallerRelayOptions): CallerRelay {
  const listeners = new Set<(list: ListName) => void>();
  const announce = (list: ListName): void => listeners.forEach((listener) => listener(list));
  const onChange = (list: ListName): void => {
    announce(list);
    if (list === "tools") onToolsChange();
  };
  const downstream = new Downstream({ open: connect, fingerprints, onChange, secrets: given.secrets, log: given.log });
  const own = {
    downstream,
    memory: new Memory(store, given.caller, given.server, isLocal),
    elicitations: new PendingElicitations(),
  };
  const newContext = (): Context => ({ ...given, ...own, policy: live.current });

  const service = downstream.link().then(({ connection }): Service => ({
    info: { name: "hubward-proxy", title: "Hubward proxy", version },
    instructions: redactForHost(newContext(), connection.instructions),
    listTools: () => listTools(newContext()),
    callTool: (request) => serve(newContext(), request),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    ...libraryFor(connection.library, newContext),
  }));
  return { service, newContext, announce, close: () => downstream.close() };
}

async function listTools(context: Context): Promise<Tool[]> {
  const { policy, downstream, caller } = context;
  await downstream.refresh();
  const tools = visibleTools(policy, (await connectDownstream(context)).surface, caller);
  const others = policy.mode === "observe" ? tools : tools.filter(({ name }) => name !== RESUME_APPROVAL.name);
  return redactForHost(context, hasReviews(policy) ? [...others, RESUME_APPROVAL] : others);
}
