import { Failure, messageOf, redact } from "@hubward/core/internal";
import type { ClientCapabilities, Connection, ConnectOptions, ListName } from "@hubward/mcp";
import type { Surface } from "../decision/surface.ts";
import { type Fate, Line, type Tenure } from "./line.ts";
import type { Listing, Listings } from "./listings.ts";

export type Open = (options: ConnectOptions) => Promise<Connection>;

/** A running server, with the tools that it has listed itself. */
export interface Link {
  connection: Connection;
  surface: Surface;
  /** Says that a call is being sent, which may leave state. */
  noteCall(): void;
}

/** One request's use of a server, which is started when first asked for and is not ended before `release`. */
export interface Lease {
  connect(): Promise<Connection>;
  link(): Promise<Link>;
  release(): void;
}

export interface DownstreamOptions {
  open: Open;
  /** What the server is told until a host has come. */
  expected: ClientCapabilities;
  /** It is told nothing of any host, so one connection serves them all. */
  isShared: boolean;
  tenure: Tenure | undefined;
  listings: Listings;
  /** The same for all who would get the same list from a new server. Without it, each list comes from the server. */
  listingKey: ((capabilities: ClientCapabilities) => string) | undefined;
  onChange: (list: ListName) => void;
  /** Hears that a server which has run calls has ended, for lack of use or by itself. */
  onLostState?: () => void;
  /** The message of a failure quotes the server's error output, which may hold these. */
  secrets: readonly string[];
  log: (line: string) => void;
}

/** A modern server hears with each request what the host can do, so one connection serves every host. */
const ANY_HOST = "any";

/**
 * One caller's server, or one that callers share. It is started when first needed, and again when next needed after it
 * has ended. A legacy server hears only once what its client can do, so hosts that differ in that each have their own.
 */
export class Downstream {
  readonly #options: DownstreamOptions;
  readonly #lines = new Map<string, Line>();
  /** Also those that are retired, until they have ended. */
  readonly #open = new Set<Line>();
  /** What each line has listed, for each kind of host. */
  #listed = new WeakMap<Line, Map<string, Promise<Listing>>>();
  readonly #followers = new Set<(key: string) => void>();
  readonly #warned = new Set<string>();
  readonly #stopping = new AbortController();
  /** Of the host that came last, for the proxy's own looks at the server. */
  #latest: ClientCapabilities;

  constructor(options: DownstreamOptions) {
    this.#options = options;
    this.#latest = options.expected;
  }

  /** It is ended when it is not in use. */
  get isOnDemand(): boolean {
    return this.#options.tenure !== undefined;
  }

  /** No server runs, or is about to. */
  get isAtRest(): boolean {
    return this.#open.size === 0;
  }

  lease(capabilities?: ClientCapabilities): Lease {
    const asked = capabilities ?? this.#latest;
    let held: { line: Line; release: () => void } | undefined;
    const take = (): Line => {
      const line = held?.line ?? this.#find(capabilities) ?? this.#connect(capabilities);
      held ??= { line, release: line.hold("request") };
      return line;
    };
    const serve = async <Value>(line: Line, opening: Promise<Value>): Promise<Value> => {
      const value = await opening.catch((error: unknown) => this.#unavailable(error));
      line.hasServed = true;
      return value;
    };
    return {
      connect: () => serve(take(), take().connection),
      link: async () => {
        const line = take();
        const { surface } = await serve(line, this.#listedBy(line, asked));
        // A Hubward server keeps nothing in a connection.
        const noteCall = (): void => void (line.hasRun = !surface.isHubward);
        return { connection: await line.connection, surface, noteCall };
      },
      release: () => held?.release(),
    };
  }

  /** Runs `work` under a lease. */
  async use<Result>(
    capabilities: ClientCapabilities | undefined,
    work: (connection: Connection) => Promise<Result>,
  ): Promise<Result> {
    const lease = this.lease(capabilities);
    try {
      return await work(await lease.connect());
    } finally {
      lease.release();
    }
  }

  /** What the server lists. It may be remembered from another server, so no call is sent on its strength. */
  look(capabilities?: ClientCapabilities): Promise<Listing> {
    return this.#look(capabilities).catch((error: unknown) => this.#unavailable(error));
  }

  /** Has a running server list its tools anew, since not every one says when they change. It throws the server's own errors as they are. */
  refresh(capabilities?: ClientCapabilities): Promise<Listing> {
    const line = this.#find(capabilities);
    if (line) this.#listed.get(line)?.delete(keyOf(this.#latest));
    return this.#look(capabilities);
  }

  /** The line that serves such a host now, if one is open. */
  running(capabilities: ClientCapabilities | undefined): Line | undefined {
    const line = this.#find(capabilities);
    return line?.isOpen ? line : undefined;
  }

  /** Calls `listener` for each new connection that serves a host with `capabilities`, until the returned function is called. */
  follow(capabilities: () => ClientCapabilities | undefined, listener: () => void): () => void {
    const follower = (key: string): void => {
      if (key === ANY_HOST || key === keyOf(capabilities())) listener();
    };
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  /** For when tools have been held or accepted. */
  forgetLists(): void {
    this.#listed = new WeakMap();
  }

  /** For when what servers were told is no longer true. Each is stopped once its calls have ended. */
  retire(which: "legacy" | "all"): void {
    for (const [key, line] of this.#lines) if (which === "all" || key !== ANY_HOST) void line.retire();
  }

  async close(): Promise<void> {
    this.#stopping.abort(new Error("The proxy is stopping."));
    await Promise.all(Array.from(this.#open, (line) => line.close()));
  }

  #look(capabilities: ClientCapabilities | undefined): Promise<Listing> {
    const { listings, listingKey } = this.#options;
    const asked = capabilities ?? this.#latest;
    const list = (): Promise<Listing> => {
      const line = this.#find(capabilities) ?? this.#connect(capabilities);
      return this.#listedBy(line, asked).finally(line.hold("request"));
    };
    return listingKey && !this.running(capabilities) ? listings.recall(listingKey(asked), list) : list();
  }

  #find(capabilities: ClientCapabilities | undefined): Line | undefined {
    this.#latest = capabilities ?? this.#latest;
    const line = this.#lines.get(ANY_HOST) ?? this.#lines.get(keyOf(this.#latest));
    if (line) line.isUsed ||= capabilities !== undefined;
    return line;
  }

  #connect(given: ClientCapabilities | undefined): Line {
    const { open, onChange, isShared, tenure } = this.#options;
    const { signal } = this.#stopping;
    const capabilities = given ?? this.#latest;
    let key = isShared ? ANY_HOST : keyOf(capabilities);
    // A wrong guess is stopped first, since two of one server may fight over a port or a file.
    const guesses = [...this.#lines.values()].filter(({ isUsed }) => !isUsed).map((guess) => guess.retire());

    const line: Line = new Line({
      after: Promise.all(guesses),
      signal,
      tenure,
      connect: (onClose) =>
        open({
          capabilities,
          signal,
          onClose,
          onWarning: (message) => this.#warn(message),
          onChange: (list) => {
            if (list === "tools") this.#listed.delete(line);
            onChange(list);
          },
        }),
      onEnd: (fate) => {
        if (this.#lines.get(key) === line) this.#lines.delete(key);
        this.#noteEnd(line, fate);
      },
    });
    line.isUsed = given !== undefined;
    this.#lines.set(key, line);
    this.#open.add(line);
    void line.ended.then(() => this.#open.delete(line));
    line.connection.then(
      ({ era }) => {
        if (era === "modern" && this.#lines.get(key) === line && !this.#lines.has(ANY_HOST)) {
          this.#lines.delete(key);
          this.#lines.set((key = ANY_HOST), line);
        }
        for (const follower of this.#followers) follower(key);
      },
      () => {},
    );
    return line;
  }

  #noteEnd(line: Line, fate: Fate): void {
    if (fate === "lost") this.#options.log("The server has ended. It will be started again for the next call.");
    if (fate !== "closed" && line.hasRun) this.#options.onLostState?.();
    if (fate === "unused" && line.hasOwnTools) this.#options.onChange("tools");
  }

  #listedBy(line: Line, capabilities: ClientCapabilities): Promise<Listing> {
    const key = keyOf(capabilities);
    const lists = this.#listed.get(line) ?? new Map<string, Promise<Listing>>();
    const listing =
      lists.get(key) ??
      this.#list(line, capabilities).catch((error: unknown) => {
        if (lists.get(key) === listing) lists.delete(key);
        throw error;
      });
    this.#listed.set(line, lists.set(key, listing));
    return listing;
  }

  async #list(line: Line, capabilities: ClientCapabilities): Promise<Listing> {
    const { listings, listingKey } = this.#options;
    const listing = await listings.fetch(await line.connection, capabilities);
    const key = listingKey?.(capabilities);
    // What a server lists after a caller's calls may be for that caller alone.
    if (key !== undefined && line.hasServed) line.hasOwnTools = listings.differs(key, listing);
    else if (key !== undefined) listings.remember(key, listing);
    return listings.markHeld(listing);
  }

  #unavailable(error: unknown): never {
    if (error instanceof Failure) throw error;
    throw new Failure("unavailable", redact(messageOf(error), this.#options.secrets), {
      hint: "Nothing was sent to it. Call again, and tell the user if it keeps failing.",
    });
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.#options.log(redact(message, this.#options.secrets));
    this.#warned.add(message);
  }
}

/** `capabilitiesFor` writes equal capabilities alike. */
function keyOf(capabilities: ClientCapabilities | undefined): string {
  return JSON.stringify(capabilities);
}
