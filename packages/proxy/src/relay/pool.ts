import { Failure } from "@hubward/core/internal";

export interface PoolOptions {
  /** The most child processes that run at once. */
  maxChildren?: number;
  /** How long an unused server is kept; with 0, until its slot is needed. */
  idleMs?: number;
  /** How long a request waits for a slot. */
  waitMs?: number;
}

/** The right to run one child. */
export interface Slot {
  /** The child is idle, so `evict` may be called to end it. */
  offer(evict: () => void): void;
  /** It is in use again. */
  withdraw(): void;
  /** It is on its way out, so no other need be evicted for the next in line. */
  vacate(): void;
  /** It has ended. */
  free(): void;
}

/** A server on Node takes some 70 MB, so these leave a gateway under 1 GB. */
const MAX_CHILDREN = 8;
const IDLE_MS = 30 * 60_000;
/** Hosts commonly give up on a request after a minute, and the child has yet to start. */
const WAIT_MS = 20_000;

/** The limits on the servers that a gateway runs for its callers. All of its proxies take the same pool. */
export class ChildPool {
  readonly maxChildren: number;
  readonly idleMs: number;
  readonly #waitMs: number;
  readonly #taken = new Set<Slot>();
  /** Least recently used first. */
  readonly #idle = new Map<Slot, () => void>();
  readonly #vacating = new Set<Slot>();
  readonly #queue = new Set<(slot: Slot) => void>();

  constructor({ maxChildren = MAX_CHILDREN, idleMs = IDLE_MS, waitMs = WAIT_MS }: PoolOptions = {}) {
    this.maxChildren = maxChildren;
    this.idleMs = idleMs;
    this.#waitMs = waitMs;
  }

  /** The children that run now, with those that are starting or ending. */
  get running(): number {
    return this.#taken.size;
  }

  /** The children that wait for a slot. */
  get waiting(): number {
    return this.#queue.size;
  }

  /** First come, first served. Rejects with a `Failure` if no slot is free in time. */
  acquire(signal: AbortSignal): Promise<Slot> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#queue.delete(grant);
        clearTimeout(timer);
        signal.removeEventListener("abort", abort);
      };
      const grant = (slot: Slot): void => (leave(), resolve(slot));
      const abort = (): void => (leave(), reject(signal.reason));
      const timer = setTimeout(() => (leave(), reject(this.#full())), this.#waitMs);
      signal.addEventListener("abort", abort);
      this.#queue.add(grant);
      this.#serveQueue();
    });
  }

  #serveQueue(): void {
    for (const grant of this.#queue) if (this.#taken.size < this.maxChildren) grant(this.#take());
    for (const [slot, evict] of this.#idle) {
      if (this.#vacating.size >= this.#queue.size) return;
      slot.vacate();
      evict();
    }
  }

  #take(): Slot {
    const slot: Slot = {
      offer: (evict) => {
        if (!this.#taken.has(slot) || this.#vacating.has(slot)) return;
        this.#idle.set(slot, evict);
        this.#serveQueue();
      },
      withdraw: () => void this.#idle.delete(slot),
      vacate: () => {
        slot.withdraw();
        if (this.#taken.has(slot)) this.#vacating.add(slot);
      },
      free: () => {
        for (const slots of [this.#taken, this.#idle, this.#vacating]) slots.delete(slot);
        this.#serveQueue();
      },
    };
    this.#taken.add(slot);
    return slot;
  }

  #full(): Failure {
    return new Failure(
      "unavailable",
      `The gateway runs as many server processes as it may (${this.maxChildren}), and none became free in time.`,
      { hint: "Nothing was sent. Call again shortly. If it keeps failing, the operator can raise --max-children." },
    );
  }
}
