import type { Connection } from "@hubward/mcp";
import type { ChildPool, Slot } from "./pool.ts";

/** When a server that nobody uses is ended. */
export interface Tenure {
  pool: ChildPool;
  /** It is a process of ours, and so counts against the pool's cap. */
  isChild: boolean;
  /** The operator has said that it keeps something in memory between calls. */
  isStateful: () => boolean;
}

/** `unused` is for a server that was idle too long or was evicted, and `lost` for one that has ended by itself. */
export type Fate = "closed" | "unused" | "lost";

export interface LineOptions {
  connect: (onClose: () => void) => Promise<Connection>;
  /** What must be over before it starts. */
  after: Promise<unknown>;
  signal: AbortSignal;
  /** Without one, it is kept until it is closed. */
  tenure: Tenure | undefined;
  /** Hears, once, that it takes no more requests. */
  onEnd: (fate: Fate) => void;
}

/** One connection to a server, from its wait for a slot to its end. */
export class Line {
  readonly connection: Promise<Connection>;
  /** Settles when the server has gone and its slot is free. */
  readonly ended: Promise<void>;
  isOpen = false;
  /** A host's capabilities were behind a request on it, so it is no mere guess at those. */
  isUsed = false;
  /** It has been given more than requests for its tools, so its list may be its own. */
  hasServed = false;
  /** A tool that may leave state has been called on it. */
  hasRun = false;
  /** Its tools are no longer those of a new server, so its end changes them again. */
  hasOwnTools = false;
  readonly #options: LineOptions;
  readonly #holds = { request: 0, subscription: 0 };
  #markEnded = (): void => {};
  #slot: Slot | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isOver = false;

  constructor(options: LineOptions) {
    this.#options = options;
    this.ended = new Promise((resolve) => (this.#markEnded = resolve));
    this.connection = this.#start();
    this.connection.catch(() => this.#finish("closed"));
  }

  /** Keeps the server until the returned function is called. A subscription does not keep one that is retired. */
  hold(reason: "request" | "subscription"): () => void {
    this.#holds[reason]++;
    clearTimeout(this.#timer);
    this.#slot?.withdraw();
    return () => {
      this.#holds[reason]--;
      void this.#rest();
    };
  }

  /** Takes no more requests, and ends once those that run have. */
  retire(): Promise<void> {
    this.#end("closed");
    void this.#rest();
    return this.ended;
  }

  async close(fate: Fate = "closed"): Promise<void> {
    this.#end(fate);
    this.#slot?.vacate();
    await this.connection.then((connection) => connection.close()).catch(() => {});
    this.#finish(fate);
  }

  async #start(): Promise<Connection> {
    const { after, signal, tenure, connect } = this.#options;
    await after;
    signal.throwIfAborted();
    if (tenure?.isChild) this.#slot = await tenure.pool.acquire(signal);
    const connection = await connect(() => this.#finish("lost"));
    this.isOpen = true;
    return connection;
  }

  async #rest(): Promise<void> {
    if (this.#holds.request > 0) return;
    // A call whose question is with the host outlasts the request that began it.
    await (await this.connection.catch(() => undefined))?.idle();
    if (this.#holds.request > 0) return;
    if (this.#isOver) return this.close();
    const { tenure } = this.#options;
    if (!tenure || this.#holds.subscription > 0) return;
    const letGo = (): void => void this.close("unused");
    clearTimeout(this.#timer);
    if (tenure.pool.idleMs > 0) this.#timer = setTimeout(letGo, tenure.pool.idleMs).unref();
    if (!this.hasServed || !tenure.isStateful()) this.#slot?.offer(letGo);
  }

  #end(fate: Fate): void {
    if (this.#isOver) return;
    this.#isOver = true;
    clearTimeout(this.#timer);
    this.#options.onEnd(fate);
  }

  #finish(fate: Fate): void {
    this.#end(fate);
    this.#slot?.free();
    this.#markEnded();
  }
}
