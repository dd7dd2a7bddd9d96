import type { Compose } from "@hubward/changes";
import type { ListName, Service } from "@hubward/mcp";
import { withMiddleware } from "@hubward/mcp/internal";
import type { ServerProxy } from "../proxy.ts";
import type { ProxyCaller } from "../relay/downstreams.ts";
import { waitForReviews } from "../relay/waiting.ts";
import { attachToAll } from "./attach.ts";
import { withFullNames } from "./hints.ts";
import { gatewayKeeper } from "./keeper.ts";
import { gatewayLibrary } from "./library.ts";
import { Member } from "./member.ts";
import { prefixOf } from "./names.ts";
import { Resources } from "./resources.ts";
import { gatewayTools, type ToolsOptions } from "./tools.ts";

export interface Joined {
  name: string;
  proxy: ServerProxy;
  report: (problem: string) => void;
}

export interface ServiceOptions extends Pick<ToolsOptions, "journal" | "records" | "secrets"> {
  servers: Joined[];
  compose: Compose | undefined;
  version: string;
  waitMs: number;
}

const RETRY_POLL_MS = 1000;
const NAMING =
  "Several servers are behind this one, and each tool is named SERVER__TOOL. Where a server's text names a tool, put that server's name before it, also in steps and scripts.";

/** One caller's servers as one. It rejects only with a `FormatError`. */
export async function openService(caller: ProxyCaller, options: ServiceOptions): Promise<Service> {
  const { servers, compose, version, waitMs, journal } = options;
  const listeners = new Set<(list: ListName) => void>();
  const announce = (list: ListName): void => listeners.forEach((listener) => listener(list));
  const members = servers.map((server) => new Member({ ...server, caller, waitMs, announce }));
  const resources = new Resources(members);
  const keeper = gatewayKeeper(
    { caller: caller.name, groups: caller.groups?.length ? caller.groups : undefined },
    members,
    journal,
  );

  function subscribe(listener: (list: ListName) => void): () => void {
    listeners.add(listener);
    // A host that stays lists the tools again only when it is told to.
    const retrying = setInterval(() => members.forEach((member) => member.retry()), RETRY_POLL_MS).unref();
    const stops: ((() => void) | undefined)[] = [];
    for (const member of members)
      stops.push(member.whenReached(({ service }) => stops.push(service.subscribe?.(listener))));
    return () => {
      listeners.delete(listener);
      clearInterval(retrying);
      for (const stop of stops) stop?.();
    };
  }

  const instructions = await Promise.all(members.map(fetchInstructions));
  const fault = members.find(({ policyFault }) => policyFault)?.policyFault;
  if (fault) throw fault;
  const plain: Service = {
    info: { name: "hubward-proxy", title: "Hubward gateway", version },
    instructions: [NAMING, ...instructions.flat()].join("\n\n"),
    ...gatewayTools({ ...options, caller: caller.name, members, resources, keeper: compose && keeper }),
    ...gatewayLibrary(members, resources),
    subscribe,
    relay: {
      offers: { logging: true, subscriptions: true },
      attach: (host) => attachToAll(members, resources, host, waitMs),
    },
  };
  return withMiddleware(compose?.(plain, keeper) ?? plain, waitForReviews(journal, caller.name));
}

async function fetchInstructions(member: Member): Promise<string[]> {
  const reached = await member.reachInTime();
  // With none of its tools to call, the agent would never learn why.
  if (!reached && member.lack) return [`# ${prefixOf(member.name)}\n\n${member.lack.message}`];
  const text = reached?.service.instructions;
  const surface = text ? await member.findSurfaceInTime() : undefined;
  return text && surface ? [`# ${prefixOf(member.name)}\n\n${withFullNames(text, member.name, surface)}`] : [];
}
