import { digest, type Failure, redact } from "@hubward/core/internal";
import type { ClientCapabilities, Connection, ConnectOptions, ListName } from "@hubward/mcp";
import type { LivePolicy } from "../policy/watch.ts";
import { capabilitiesFor } from "./carried.ts";
import { Downstream } from "./downstream.ts";
import type { Fingerprints } from "./fingerprints.ts";
import type { Tenure } from "./line.ts";
import { Listings } from "./listings.ts";
import type { LostState } from "./lost-state.ts";
import type { ChildPool } from "./pool.ts";
import { sharing } from "./shared.ts";

export interface ProxyCaller {
  name: string;
  /** What rules take it to be a member of. */
  groups?: string[];
  /** The only servers that it may reach. */
  servers?: string[];
  /** The caller's own credential for the server. */
  credential?: string;
  /** The GitHub that its credential is for. A key does not say, so all its servers must be on one. */
  credentialHost?: string;
  /** It must bring a credential and has none. It is shown the server's tools, and each request gets this failure. */
  lacksCredential?: Pick<Failure, "code" | "message" | "hint">;
  /** It is the one host that has started this process. */
  isLocal?: boolean;
  /** What its host can do, if that is known before it connects. It spares a legacy server a second start. */
  capabilities?: ClientCapabilities;
}

export interface DownstreamsOptions {
  open: (caller: ProxyCaller, options: ConnectOptions) => Promise<Connection>;
  pool: ChildPool | undefined;
  isChild: boolean;
  /** It is part of this program, so it costs little, keeps nothing in a connection and tells callers apart by name. */
  isBuiltIn: boolean;
  live: LivePolicy;
  fingerprints: Fingerprints | undefined;
  secrets: readonly string[];
  log: (line: string) => void;
  onToolsChange: () => void;
}

/** One caller's ways to the server. */
export interface Access {
  /** The one that the policy now in force gives it. */
  current(): Downstream;
  readonly all: Downstream[];
  /** How long the caller is kept once it does nothing. Without it, for good. */
  readonly idleMs: number | undefined;
  /** No server runs for this caller alone. */
  isAtRest(): boolean;
  lostState: LostState;
  /** Returns whether the caller has moved to or from the shared server. */
  followPolicy(): boolean;
  close(): Promise<void>;
}

const USUAL_HOST: ClientCapabilities = { elicitation: {} };
/** No key can have this name. */
const EVERYONE = "The callers who share a server";

/** The connections to one server: each caller's own, and the one that callers share if the policy says so. */
export class Downstreams {
  readonly #options: DownstreamsOptions;
  readonly #tenure: Tenure | undefined;
  readonly #listings: Listings;
  readonly #shared: Downstream;
  /** By name, since a caller's relay may be let go before it comes back. */
  readonly #untold = new Set<string>();
  readonly #members = new Map<Downstream, { access: Access; announce: (list: ListName) => void }>();

  constructor(options: DownstreamsOptions) {
    const { open, pool, isChild, live, fingerprints, secrets, log, onToolsChange } = options;
    this.#options = options;
    this.#tenure = pool && { pool, isChild, isStateful: () => live.current.server.stateful === true };
    this.#listings = new Listings(fingerprints, () => {
      this.#shared.forgetLists();
      for (const [own, { announce }] of this.#members) {
        own.forgetLists();
        announce("tools");
      }
      onToolsChange();
    });
    this.#shared = new Downstream({
      open: sharing(
        (connecting) => open({ name: EVERYONE }, connecting),
        (line) => log(redact(line, secrets)),
      ),
      expected: capabilitiesFor(live.current, USUAL_HOST),
      isShared: true,
      tenure: this.#tenure,
      listings: this.#listings,
      listingKey: pool && ((capabilities) => digest(["shared", capabilities])),
      onChange: (list) => {
        for (const { access, announce } of this.#members.values())
          if (access.current() === this.#shared) announce(list);
        if (list === "tools") onToolsChange();
      },
      secrets,
      log,
    });
  }

  /** `announce` tells the caller's hosts that a list has changed. */
  join(caller: ProxyCaller, secrets: readonly string[], announce: (list: ListName) => void): Access {
    const { open, isBuiltIn, live, log, onToolsChange } = this.#options;
    // A local host's server is not ended under its user.
    const tenure = caller.isLocal ? undefined : this.#tenure;
    const own = new Downstream({
      open: (connecting) => open(caller, connecting),
      expected: capabilitiesFor(live.current, caller.capabilities ?? USUAL_HOST),
      isShared: false,
      tenure,
      listings: this.#listings,
      listingKey: tenure && ((capabilities) => listingKey(caller, capabilities)),
      onLostState: () => {
        if (tenure && live.current.server.stateful !== false) this.#untold.add(caller.name);
      },
      onChange(list) {
        announce(list);
        if (list === "tools") onToolsChange();
      },
      secrets,
      log,
    });
    const mayShare = !isBuiltIn && !caller.isLocal && caller.credential === undefined;
    const current = (): Downstream => (mayShare && live.current.server.shared ? this.#shared : own);
    let before = { carried: carriedBy(live), downstream: current() };
    const access: Access = {
      current,
      all: mayShare ? [own, this.#shared] : [own],
      idleMs: tenure?.pool.idleMs || undefined,
      isAtRest: () => own.isAtRest,
      lostState: { isUntold: () => this.#untold.has(caller.name), take: () => this.#untold.delete(caller.name) },
      followPolicy() {
        const { carried, downstream } = before;
        before = { carried: carriedBy(live), downstream: current() };
        if (current() !== own) own.retire("all");
        else if (carried !== carriedBy(live)) own.retire("legacy");
        return downstream !== current();
      },
      close: () => (this.#members.delete(own), own.close()),
    };
    this.#members.set(own, { access, announce });
    return access;
  }

  followPolicy(): void {
    if (!this.#options.live.current.server.shared) this.#shared.retire("all");
  }

  async close(): Promise<void> {
    this.#listings.close();
    await Promise.all([this.#shared, ...this.#members.keys()].map((downstream) => downstream.close()));
  }
}

function listingKey({ name, credential }: ProxyCaller, capabilities: ClientCapabilities): string {
  // A server may put what it has learnt from a host, such as its roots, into its list.
  const isPersonal = capabilities.roots !== undefined || capabilities.sampling !== undefined;
  return digest(["own", credential, capabilities, isPersonal && name]);
}

function carriedBy({ current }: LivePolicy): string {
  return (current.settings.server_requests ?? []).toSorted().join();
}
