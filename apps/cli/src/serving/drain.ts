import { setTimeout } from "node:timers/promises";
import { Failure } from "@hubward/core/internal";
import { failed, type Middleware } from "@hubward/mcp/internal";

/** As long as one request to GitHub may go without progress. */
const MAX_WAIT_MS = 30_000;
/** For the last answers to reach their sockets. */
const FLUSH_MS = 100;

const STOPPING = new Failure("unavailable", "This server is shutting down.", {
  hint: "Nothing was done. Call again in a moment.",
});

export interface Drain {
  track: Middleware;
  stopping: AbortSignal;
  /** Refuses new calls, and waits for those that are running to be answered. */
  close(): Promise<void>;
}

export function createDrain(maxWaitMs = MAX_WAIT_MS): Drain {
  const running = new Set<Promise<unknown>>();
  const controller = new AbortController();
  const stopping = controller.signal;
  return {
    stopping,
    track(call, next) {
      if (stopping.aborted) return Promise.resolve(failed(STOPPING));
      const outcome = next({ ...call, stopping }).finally(() => running.delete(outcome));
      running.add(outcome);
      return outcome;
    },
    async close() {
      controller.abort();
      if (running.size === 0) return;
      await Promise.race([Promise.allSettled(running), setTimeout(maxWaitMs)]);
      await setTimeout(FLUSH_MS);
    },
  };
}
