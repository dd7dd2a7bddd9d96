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
  /** Refuses new calls, and waits for those that are running to be answered. */
  close(): Promise<void>;
}

export function createDrain(maxWaitMs = MAX_WAIT_MS): Drain {
  const running = new Set<Promise<unknown>>();
  let closing = false;
  return {
    track(_call, next) {
      if (closing) return Promise.resolve(failed(STOPPING));
      const outcome = next().finally(() => running.delete(outcome));
      running.add(outcome);
      return outcome;
    },
    async close() {
      closing = true;
      if (running.size === 0) return;
      await Promise.race([Promise.allSettled(running), setTimeout(maxWaitMs)]);
      await setTimeout(FLUSH_MS);
    },
  };
}
