import { Failure, messageOf, redact } from "@hubward/core/internal";
import type { ClientCapabilities, Connection, ConnectOptions, ListName } from "@hubward/mcp";
import { declaredHost, isHubwardServer, type Surface, surfaceOf } from "../decision/surface.ts";
import type { Fingerprints } from "./fingerprints.ts";

export type Open = (options: ConnectOptions) => Promise<Connection>;

export interface Link {
  connection: Connection;
  surface: Surface;
}

export interface DownstreamOptions {
  open: Open;
  /** What the server is told until a host has come. */
  expected: ClientCapabilities;
  fingerprints: Fingerprints | undefined;
  onChange: (list: ListName) => void;
  /** The message of a failure quotes the server's error output, which may hold these. */
  secrets: readonly string[];
  log: (line: string) => void;
}

/** One connection, with its tools as listed for each kind of host. */
interface Line {
  connection: Promise<Connection>;
  links: Map<string, Promise<Link>>;
  /** A host has been served on it. */
  isUsed: boolean;
}

const ACCEPTANCE_POLL_MS = 1000;
/** A modern server hears with each request what the host can do, so one connection serves every host. */
const ANY_HOST = "any";

/**
 * One caller's server. It is started when first needed, and again when next needed after it has ended. A legacy server
 * hears only once what its client can do, so hosts that differ in that each have their own.
 */
export class Downstream {
  readonly #options: DownstreamOptions;
  readonly #lines = new Map<string, Line>();
  readonly #open = new Set<Promise<Connection>>();
  readonly #followers = new Set<(key: string) => void>();
  readonly #warned = new Set<string>();
  readonly #stopping = new AbortController();
  /** Of the host that came last, for the proxy's own looks at the server. */
  #latest: ClientCapabilities;
  #poll: NodeJS.Timeout | undefined;

  constructor(options: DownstreamOptions) {
    this.#options = options;
    this.#latest = options.expected;
  }

  connection(capabilities?: ClientCapabilities): Promise<Connection> {
    return this.#lineFor(capabilities).connection.catch((error: unknown) => this.#unavailable(error));
  }

  link(capabilities?: ClientCapabilities): Promise<Link> {
    const link = this.#lineFor(capabilities).links.get(keyOf(this.#latest)) ?? this.refresh(capabilities);
    return link.catch((error: unknown) => this.#unavailable(error));
  }

  /** Lists the tools anew, since not every server says when they change. It throws the server's own errors as they are. */
  refresh(capabilities?: ClientCapabilities): Promise<Link> {
    const line = this.#lineFor(capabilities);
    const key = keyOf(this.#latest);
    const link = this.#list(line, this.#latest).catch((error: unknown) => {
      if (line.links.get(key) === link) line.links.delete(key);
      throw error;
    });
    line.links.set(key, link);
    return link;
  }

  /** Calls `listener` for each new connection that serves a host with `capabilities`, until the returned function is called. */
  follow(capabilities: () => ClientCapabilities | undefined, listener: () => void): () => void {
    const follower = (key: string): void => {
      if (key === ANY_HOST || key === keyOf(capabilities())) listener();
    };
    this.#followers.add(follower);
    return () => this.#followers.delete(follower);
  }

  /** For when what legacy servers were told is no longer true. Each is stopped once its calls have ended. */
  retire(): void {
    for (const [key, line] of this.#lines) if (key !== ANY_HOST) void this.#retire(key, line);
  }

  async close(): Promise<void> {
    this.#stopping.abort(new Error("The proxy is stopping."));
    clearTimeout(this.#poll);
    await Promise.allSettled(Array.from(this.#open, async (connection) => (await connection).close()));
  }

  #lineFor(capabilities: ClientCapabilities | undefined): Line {
    this.#latest = capabilities ?? this.#latest;
    const line = this.#lines.get(ANY_HOST) ?? this.#lines.get(keyOf(this.#latest)) ?? this.#connect(this.#latest);
    line.isUsed ||= capabilities !== undefined;
    return line;
  }

  #connect(capabilities: ClientCapabilities): Line {
    const { open, onChange, log } = this.#options;
    const { signal } = this.#stopping;
    let key = keyOf(capabilities);
    const forget = (): boolean => (
      this.#open.delete(line.connection),
      this.#lines.get(key) === line && this.#lines.delete(key)
    );
    // A wrong guess is stopped first, since two of one server may fight over a port or a file.
    const guesses = [...this.#lines]
      .filter(([, { isUsed }]) => !isUsed)
      .map(([other, guess]) => this.#retire(other, guess));

    const connect = async (): Promise<Connection> => {
      await Promise.all(guesses);
      signal.throwIfAborted();
      const connection = await open({
        capabilities,
        signal,
        onWarning: (message) => this.#warn(message),
        onChange(list) {
          if (list === "tools") line.links.clear();
          onChange(list);
        },
        onClose() {
          if (forget() && !signal.aborted) log("The server has ended. It will be started again for the next call.");
        },
      });
      if (connection.era === "modern" && this.#lines.get(key) === line && !this.#lines.has(ANY_HOST)) {
        this.#lines.delete(key);
        this.#lines.set((key = ANY_HOST), line);
      }
      for (const follower of this.#followers) follower(key);
      return connection;
    };
    const line: Line = { connection: connect(), links: new Map(), isUsed: false };
    line.connection.catch(forget);
    this.#lines.set(key, line);
    this.#open.add(line.connection);
    return line;
  }

  async #retire(key: string, line: Line): Promise<void> {
    this.#lines.delete(key);
    const connection = await line.connection.catch(() => undefined);
    await connection?.idle();
    await connection?.close();
  }

  async #list(line: Line, capabilities: ClientCapabilities): Promise<Link> {
    const connection = await line.connection;
    const tools = await connection.listTools({ capabilities, notify() {} });
    const surface = surfaceOf(isHubwardServer(connection), tools, declaredHost(connection));
    return { connection, surface: { ...surface, held: await this.#findHeld(surface) } };
  }

  #unavailable(error: unknown): never {
    throw new Failure("unavailable", redact(messageOf(error), this.#options.secrets), {
      hint: "Nothing was sent to it. Call again, and tell the user if it keeps failing.",
    });
  }

  #warn(message: string): void {
    if (!this.#warned.has(message)) this.#options.log(redact(message, this.#options.secrets));
    this.#warned.add(message);
  }

  /** Accepting happens in another process, so while any tool is held, the fingerprints are looked at again. */
  async #findHeld(surface: Surface, before?: ReadonlySet<string>): Promise<ReadonlySet<string>> {
    const held = (await this.#options.fingerprints?.findChanged(surface.listed)) ?? new Set<string>();
    if (before && before.size !== held.size) {
      for (const { links } of this.#lines.values()) links.clear();
      this.#options.onChange("tools");
    }
    clearTimeout(this.#poll);
    if (held.size > 0 && !this.#stopping.signal.aborted) {
      this.#poll = setTimeout(() => void this.#findHeld(surface, held).catch(() => {}), ACCEPTANCE_POLL_MS).unref();
    }
    return held;
  }
}

/** `capabilitiesFor` writes equal capabilities alike. */
function keyOf(capabilities: ClientCapabilities | undefined): string {
  return JSON.stringify(capabilities);
}
