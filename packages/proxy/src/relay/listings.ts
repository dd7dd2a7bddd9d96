import { digest } from "@hubward/core/internal";
import type { ClientCapabilities, Connection } from "@hubward/mcp";
import { LRUCache } from "lru-cache";
import { declaredHost, isHubwardServer, type Surface, surfaceOf } from "../decision/surface.ts";
import type { Fingerprints } from "./fingerprints.ts";

/** All that a host is told of a server before it calls anything. */
export interface Listing {
  surface: Surface;
  instructions: string | undefined;
  offers: Connection["relay"]["offers"] & Record<"resources" | "prompts" | "completions", boolean>;
}

const ACCEPTANCE_POLL_MS = 1000;
/** A server that nobody calls may have been upgraded meanwhile. */
const REMEMBER_MS = 60 * 60_000;
const MAX_KEYS = 10_000;
const MAX_VARIANTS = 32;

/** What one server lists when it is new, so that it need not run to say so again, and which of those tools are held. */
export class Listings {
  readonly #fingerprints: Fingerprints | undefined;
  readonly #onChange: () => void;
  readonly #known = new LRUCache<string, Listing>({ max: MAX_KEYS, ttl: REMEMBER_MS, noDeleteOnStaleGet: true });
  readonly #awaited = new Map<string, Promise<Listing>>();
  /** Nearly all callers get one of a few lists, of which one copy is enough. */
  readonly #variants = new LRUCache<string, Listing>({ max: MAX_VARIANTS });
  #poll: NodeJS.Timeout | undefined;
  #isClosed = false;

  /** `onChange` hears that what hosts have been told of the tools may no longer be true. */
  constructor(fingerprints: Fingerprints | undefined, onChange: () => void) {
    this.#fingerprints = fingerprints;
    this.#onChange = onChange;
  }

  async fetch(connection: Connection, capabilities: ClientCapabilities): Promise<Listing> {
    const tools = await connection.listTools({ capabilities, notify() {} });
    const { instructions, library, relay } = connection;
    const [isHubward, host] = [isHubwardServer(connection), declaredHost(connection)];
    const offers = {
      ...relay.offers,
      resources: library.resources !== undefined,
      prompts: library.prompts !== undefined,
      completions: library.complete !== undefined,
    };
    const id = digest(JSON.stringify([isHubward, host, instructions, offers, tools]));
    const listing = this.#variants.get(id) ?? { surface: surfaceOf(isHubward, tools, host), instructions, offers };
    this.#variants.set(id, listing);
    return listing;
  }

  /** What is known under `key`, or else what `list` finds. Callers who come together wait for the same look. */
  async recall(key: string, list: () => Promise<Listing>): Promise<Listing> {
    const known = this.#known.get(key);
    if (known) return this.markHeld(known);
    const awaited = this.#awaited.get(key) ?? list().finally(() => this.#awaited.delete(key));
    this.#awaited.set(key, awaited);
    return awaited;
  }

  remember(key: string, listing: Listing): void {
    const hasChanged = this.differs(key, listing);
    this.#known.set(key, listing);
    if (hasChanged) this.#onChange();
  }

  differs(key: string, listing: Listing): boolean {
    return (this.#known.peek(key, { allowStale: true }) ?? listing) !== listing;
  }

  async markHeld(listing: Listing): Promise<Listing> {
    return { ...listing, surface: { ...listing.surface, held: await this.#findHeld(listing.surface) } };
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#poll);
  }

  /** Accepting happens in another process, so while any tool is held, the fingerprints are looked at again. */
  async #findHeld(surface: Surface, before?: ReadonlySet<string>): Promise<ReadonlySet<string>> {
    const held = (await this.#fingerprints?.findChanged(surface.listed)) ?? new Set<string>();
    if (before && before.size !== held.size) this.#onChange();
    if (held.size > 0 && !this.#isClosed) {
      this.#poll ??= setTimeout(() => {
        this.#poll = undefined;
        this.#findHeld(surface, held).catch(() => {});
      }, ACCEPTANCE_POLL_MS).unref();
    }
    return held;
  }
}
