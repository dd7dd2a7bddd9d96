import { Failure, messageOf, redact } from "@hubward/core/internal";
import type { Connection, ConnectOptions, ListName } from "@hubward/mcp";
import { declaredHost, isHubwardServer, type Surface, surfaceOf } from "../decision/surface.ts";
import type { Fingerprints } from "./fingerprints.ts";

export type Open = (options: ConnectOptions) => Promise<Connection>;

export interface Link {
  connection: Connection;
  surface: Surface;
}

export interface DownstreamOptions {
  open: Open;
  fingerprints: Fingerprints | undefined;
  onChange: (list: ListName) => void;
  /** The message of a failure quotes the server's error output, which may hold these. */
  secrets: readonly string[];
  log: (line: string) => void;
}

const ACCEPTANCE_POLL_MS = 1000;

/** One caller's server. It is started when first needed, and again when next needed after it has ended. */
export class Downstream {
  readonly #options: DownstreamOptions;
  #connection: Promise<Connection> | undefined;
  #link: Promise<Link> | undefined;
  #poll: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(options: DownstreamOptions) {
    this.#options = options;
  }

  link(): Promise<Link> {
    return this.#link ?? this.refresh();
  }

  /** Lists the tools anew, since not every server says when they change. */
  refresh(): Promise<Link> {
    const link = (this.#link = this.#list().catch((error: unknown) => {
      if (this.#link === link) this.#link = undefined;
      throw new Failure("unavailable", redact(messageOf(error), this.#options.secrets), {
        hint: "Nothing was sent to it. Call again, and tell the user if it keeps failing.",
      });
    }));
    return link;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#poll);
    await (await this.#connection?.catch(() => undefined))?.close();
  }

  async #list(): Promise<Link> {
    if (this.#isClosed) throw new Error("The proxy is stopping.");
    const connection = await (this.#connection ??= this.#connect());
    const surface = surfaceOf(isHubwardServer(connection), await connection.listTools(), declaredHost(connection));
    return { connection, surface: { ...surface, held: await this.#findHeld(surface) } };
  }

  #connect(): Promise<Connection> {
    const { open, onChange, log } = this.#options;
    const forget = (): void => {
      if (this.#connection === connection) this.#connection = this.#link = undefined;
    };
    const connection: Promise<Connection> = open({
      // A question that belongs to no call has no host to go to.
      onQuestion: () => ({ action: "cancel" }),
      onChange: (list) => {
        if (list === "tools") this.#link = undefined;
        onChange(list);
      },
      onClose: () => {
        forget();
        if (!this.#isClosed) log("The server has ended. It will be started again for the next call.");
      },
    });
    connection.catch(forget);
    return connection;
  }

  /** Accepting happens in another process, so while any tool is held, the fingerprints are looked at again. */
  async #findHeld(surface: Surface, before?: ReadonlySet<string>): Promise<ReadonlySet<string>> {
    const held = (await this.#options.fingerprints?.findChanged(surface.listed)) ?? new Set<string>();
    if (before && before.size !== held.size) {
      this.#link = undefined;
      this.#options.onChange("tools");
    }
    clearTimeout(this.#poll);
    if (held.size > 0 && !this.#isClosed) {
      this.#poll = setTimeout(() => void this.#findHeld(surface, held).catch(() => {}), ACCEPTANCE_POLL_MS).unref();
    }
    return held;
  }
}
