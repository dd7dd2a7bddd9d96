import { basename, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Audit, MINUTE_MS, parseStored } from "@hubward/changes";
import { digest, messageOf, redact } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Transaction } from "@hubward/store/internal";
import type { Sight } from "../policy/watch.ts";

const KIND = "policy-file";
const RETRY_MS = 5000;
/** How long a replica may lag behind the others in seeing an edit, as with a mounted ConfigMap. */
const LAG_MS = 5 * MINUTE_MS;

/** What was last seen at one path. Texts are known by their digests. */
interface Known {
  from?: string;
  to: string;
  isBroken: boolean;
  /** When each recent text was first seen. */
  recent: Record<string, number>;
  /** Kept until a line of the log has it. */
  text?: string;
}

/** Logs each edit of a policy's file once, however many proxies on the store see it. */
export class PolicyEdits {
  readonly #store: Store;
  readonly #file: string;
  readonly #secrets: readonly string[];
  readonly #log: (line: string) => void;
  readonly #closing = new AbortController();
  #queue: Promise<void> = Promise.resolve();
  /** The text that this proxy saw last. */
  #seen: string | undefined;

  constructor(store: Store, file: string, secrets: readonly string[], log: (line: string) => void) {
    this.#store = store;
    this.#file = resolve(file);
    this.#secrets = secrets;
    this.#log = log;
  }

  /** While the store is away, it keeps trying. */
  note(sight: Sight): void {
    this.#queue = this.#queue.then(() => this.#persist(sight));
  }

  /** Resolves once all that was noted has been stored, or tried a last time. */
  close(): Promise<void> {
    this.#closing.abort();
    return this.#queue;
  }

  async #persist(sight: Sight): Promise<void> {
    const { signal } = this.#closing;
    const to = digest(sight.text ?? null);
    for (let attempt = 1; ; attempt++) {
      try {
        await this.#store.transaction((transaction) => this.#record(transaction, sight, to), { durable: false });
        this.#seen = to;
        return;
      } catch (error) {
        if (attempt === 1) this.#log(this.#redact(`The policy could not be logged: ${messageOf(error)}`));
        if (signal.aborted) return;
        await setTimeout(RETRY_MS, undefined, { signal, ref: false }).catch(() => {});
      }
    }
  }

  async #record(transaction: Transaction, sight: Sight, to: string): Promise<void> {
    const [file, now, isBroken] = [this.#file, this.#store.now(), "fault" in sight];
    const key = `${KIND}:${digest(file)}`;
    const stored = await transaction.get(key);
    const text = sight.text === undefined ? undefined : this.#redact(sight.text);
    const save = (known: Omit<Known, "to" | "isBroken">): Promise<void> =>
      transaction.put(key, JSON.stringify({ ...known, to, isBroken } satisfies Known), Infinity);
    // A file that is seen for the first time has not been edited.
    if (stored === undefined) return isBroken ? undefined : save({ recent: {}, text });

    const last = parseStored<Known>(stored);
    const recent = recentIn(last, now);
    // Of several proxies, one may find a fault in a text that the others have taken.
    const isFaultNew = isBroken && !last.isBroken && to in recent;
    if (last.to === to && !isFaultNew) return;
    const isLagging = this.#seen !== undefined && this.#seen !== last.to && last.to !== to && to in recent;
    if (isLagging) return;

    const from = last.to === to ? last.from : last.to;
    // Replicas may have the same file at different paths.
    const others = (await transaction.list(KIND)).map((one) => parseStored<Known>(one));
    const isLogged = others.some(
      (other) => other.from === from && other.to === to && other.isBroken === isBroken && to in recentIn(other, now),
    );
    await save({ from, recent: { ...recent, [to]: now } });
    if (isLogged) return;
    await new Audit(transaction, () => now).append({
      type: "change",
      by: `file:${basename(file)}`,
      ...("fault" in sight
        ? { reason: this.#redact(`The policy was edited, and the edit is broken: ${sight.fault}`) }
        : {
            reason: `The policy was edited, and version ${sight.version} is in force: ${file}`,
            policy: sight.version,
          }),
      text,
      previous_text: last.text,
    });
  }

  #redact(text: string): string {
    return redact(text, this.#secrets);
  }
}

function recentIn({ recent }: Known, now: number): Known["recent"] {
  return Object.fromEntries(Object.entries(recent).filter(([, time]) => time > now - LAG_MS));
}
