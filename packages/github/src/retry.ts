import type { Clock } from "./clock.ts";
import { GitHubError } from "./errors.ts";
import { NetworkFailure } from "./network-failure.ts";
import { RateLimited } from "./rate-limits.ts";

/** A longer wait for a rate limit goes back to the caller, who may have better things to do. */
const MAX_READ_WAIT_MS = 2000;
export const MAX_WRITE_WAIT_MS = 5000;

export interface Patience {
  /** The pause before each further attempt. */
  pausesMs: number[];
  clock: Clock;
  signal: AbortSignal | undefined;
}

/** Tries a read again after a failure that may pass. */
export function retryRead<T>(read: () => Promise<T>, patience: Patience): Promise<T> {
  return retry(read, patience, isTransient);
}

/** Sends a write again only after a rate limit, since a write that one has refused was not made. */
export function retryWrite<T>(write: () => Promise<T>, patience: Patience): Promise<T> {
  const { clock } = patience;
  const giveUpAt = clock.now() + MAX_WRITE_WAIT_MS;
  return retry(write, patience, (error) => error instanceof RateLimited && clock.now() + error.waitMs <= giveUpAt);
}

async function retry<T>(
  send: () => Promise<T>,
  { pausesMs, clock, signal }: Patience,
  mayRetry: (error: unknown) => boolean,
): Promise<T> {
  for (const pause of pausesMs) {
    try {
      return await send();
    } catch (error) {
      if (!mayRetry(error)) throw error;
      // Jitter keeps callers that failed together from returning together.
      await clock.sleep((error instanceof RateLimited ? error.waitMs : 0) + pause * (0.5 + Math.random()), signal);
    }
  }
  return send();
}

function isTransient(error: unknown): boolean {
  if (error instanceof NetworkFailure) return error.transient;
  if (error instanceof RateLimited) return error.waitMs <= MAX_READ_WAIT_MS;
  return error instanceof GitHubError && [500, 502, 503, 504].includes(error.status);
}
