import { digest } from "@hubward/core/internal";
import { LRUCache } from "lru-cache";
import type { Call } from "./call.ts";

const MAX_READS = 100;
/** Longer than one call works on a batch. */
const KEPT_MS = 60_000;

/** What the entries of a batch have in common, such as their project, so that it is read once and not for each. */
export class BatchReads {
  readonly #reads = new LRUCache<string, Promise<unknown>>({ max: MAX_READS, ttl: KEPT_MS });

  /** `name` must hold all that the result depends on. A failure is not kept. */
  share<Value>({ caller, settings, pass }: Call, name: unknown, read: () => Promise<Value>): Promise<Value> {
    if (pass === undefined) return read();
    const key = digest([caller.id, caller.token, settings.repos, settings.staging, pass, name]);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- one name is always given with the same read
    const known = this.#reads.get(key) as Promise<Value> | undefined;
    if (known) return known;
    const reading = read();
    this.#reads.set(key, reading);
    reading.catch(() => this.#reads.delete(key));
    return reading;
  }
}
