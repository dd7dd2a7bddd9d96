import { digest, Failure, sizeOf } from "@hubward/core/internal";
import { LRUCache } from "lru-cache";
import type { Place } from "../operation.ts";
import type { Answered } from "./answer.ts";
import type { Call } from "./call.ts";

/** Room for the largest file that GitHub serves, in base64. */
const MAX_BYTES = 160 * 2 ** 20;
const MAX_SNAPSHOTS = 100;
const IDLE_MS = 5 * 60_000;

interface Snapshot {
  version: string;
  answered: Answered;
  warnings: string[];
}

/** The answers that callers are paging through, cleaned and redacted, so that a page costs only what it holds. */
export class Snapshots {
  #cache: LRUCache<string, Snapshot> | undefined;

  /** What `answer` gave for this very call at the same version, or else what it gives now. */
  async reuse(
    call: Call,
    place: Place,
    readVersion: () => Promise<unknown>,
    answer: () => Promise<Answered>,
  ): Promise<Answered> {
    // The version is read first, so that a change during the read ends the snapshot too.
    const current = await readVersion().catch(leaveToHandler);
    if (current === undefined) return answer();
    const { caller, settings, tool, warnings } = call;
    const key = digest([caller.id, caller.token, settings.repos, settings.lockdown, tool.name, call.digest, place]);
    const version = digest(current);
    const cache = (this.#cache ??= createCache());
    const kept = cache.get(key);
    if (kept?.version === version) {
      for (const warning of kept.warnings) warnings.add(warning);
      return kept.answered;
    }
    const earlier = warnings.size;
    const answered = await answer();
    cache.set(key, { version, answered, warnings: [...warnings].slice(earlier) });
    return answered;
  }
}

function createCache(): LRUCache<string, Snapshot> {
  return new LRUCache({
    max: MAX_SNAPSHOTS,
    maxSize: MAX_BYTES,
    sizeCalculation: ({ answered }) => sizeOf(answered.shown.value),
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });
}

/** The handler may do without what was refused, and if not it has the better words for it. */
function leaveToHandler(error: unknown): undefined {
  if (error instanceof Failure && ["not_found", "forbidden", "invalid_arguments"].includes(error.code))
    return undefined;
  throw error;
}
