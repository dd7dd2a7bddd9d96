import { setTimeout } from "node:timers/promises";

/** The time by which a client waits for rate limits and retries. */
export interface Clock {
  /** As `Date.now`. */
  now: () => number;
  /** Rejects with the signal's reason once that aborts. */
  sleep: (milliseconds: number, signal?: AbortSignal) => Promise<void>;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds, signal) =>
    setTimeout(milliseconds, undefined, { signal }).catch(() => signal?.throwIfAborted()),
};
