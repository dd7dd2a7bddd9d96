import type { ListName, Service, Tool } from "@hubward/mcp";
import type { Store } from "@hubward/store";
import { visibleTools } from "../decision/exposure.ts";
import type { LivePolicy } from "../policy/watch.ts";
import { type Desk, linkOf, outward } from "./desk.ts";
import { Downstream, type Open } from "./downstream.ts";
import { libraryFor } from "./library.ts";
import { Memory } from "./memory.ts";
import { Parking } from "./parking.ts";
import { serve } from "./path.ts";
import type { Pins } from "./pins.ts";
import { hasReviews, RESUME_APPROVAL } from "./resume.ts";

export interface SeatOptions extends Pick<Desk, "caller" | "server" | "records" | "secrets" | "log"> {
  connect: Open;
  live: LivePolicy;
  store: Store;
  pins: Pins | undefined;
  version: string;
  onToolsChange: () => void;
}

/** One caller's place at the proxy, shared by all its sessions. */
export interface Seat {
  service: Promise<Service>;
  open: () => Desk;
  /** Tells the caller's hosts that a list has changed. */
  announce: (list: ListName) => void;
}

export function takeSeat({ connect, live, store, pins, version, onToolsChange, ...given }: SeatOptions): Seat {
  const listeners = new Set<(list: ListName) => void>();
  const announce = (list: ListName): void => listeners.forEach((listener) => listener(list));
  const onChange = (list: ListName): void => {
    announce(list);
    if (list === "tools") onToolsChange();
  };
  const downstream = new Downstream({ open: connect, pins, onChange, secrets: given.secrets, log: given.log });
  const own = { downstream, memory: new Memory(store, given.caller, given.server), parking: new Parking() };
  const open = (): Desk => ({ ...given, ...own, policy: live.current });

  const service = downstream.link().then(({ connection }): Service => ({
    info: { name: "hubward-proxy", title: "Hubward proxy", version },
    instructions: outward(open(), connection.instructions),
    listTools: () => listTools(open()),
    callTool: (request) => serve(open(), request),
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    ...libraryFor(connection.library, open),
  }));
  return { service, open, announce };
}

async function listTools(desk: Desk): Promise<Tool[]> {
  const { policy, downstream, caller } = desk;
  await downstream.refresh();
  const tools = visibleTools(policy, (await linkOf(desk)).surface, caller);
  const others = policy.mode === "observe" ? tools : tools.filter(({ name }) => name !== RESUME_APPROVAL.name);
  return outward(desk, hasReviews(policy) ? [...others, RESUME_APPROVAL] : others);
}
