import { setTimeout } from "node:timers/promises";
import { GitHubError } from "./errors.ts";
import { NetworkFailure } from "./network-failure.ts";
import { RateLimited } from "./rate-limits.ts";

/** A longer wait for a rate limit goes back to the caller, who may have better things to do. */
const MAX_WAIT_MS = 2000;

/** Tries a read again after a failure that may pass. Never give it a write. */
export async function retrying<T>(read: () => Promise<T>, pausesMs: number[], signal?: AbortSignal): Promise<T> {
  for (const pause of pausesMs) {
    try {
      return await read();
    } catch (error) {
      if (!isTransient(error)) throw error;
      // Jitter keeps callers that failed together from returning together.
      const wait = (error instanceof RateLimited ? error.waitMs : 0) + pause * (0.5 + Math.random());
      await setTimeout(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }
  return read();
}

function isTransient(error: unknown): boolean {
  if (error instanceof NetworkFailure) return error.transient;
  if (error instanceof RateLimited) return error.waitMs <= MAX_WAIT_MS;
  return error instanceof GitHubError && [500, 502, 503, 504].includes(error.status);
}
