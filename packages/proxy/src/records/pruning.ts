import { setImmediate, setTimeout } from "node:timers/promises";
import { Audit, DAY_MS, Overtaken, verifyChain } from "@hubward/changes";
import { messageOf } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Transaction, Values } from "@hubward/store/internal";
import type { Keys } from "./keys.ts";
import { join } from "./results.ts";

/** The last line that the log says was pruned. Lines up to it may still be there, if their removal was interrupted. */
const PRUNED_THROUGH = "audit-pruned";
const BATCH_LINES = 500;
/** Longer than a process waits before it tries SQLite's lock again, so that calls get their turn. */
const PAUSE_MS = 10;
const RETAIN_EVERY_MS = 3_600_000;

interface PruneOptions {
  signal?: AbortSignal;
  /** Prunes a broken part too, and logs what was wrong with it. */
  force?: boolean;
}

/** Removes the start of the audit log. One line says how far, and only then do the batches go, so it verifies throughout. */
export class Pruning {
  readonly #store: Store;
  readonly #audit: Audit;
  readonly #keys: Keys;

  constructor(store: Store, audit: Audit, keys: Keys) {
    this.#store = store;
    this.#audit = audit;
    this.#keys = keys;
  }

  /** The lines that are older than `before`. They end at the first that is not, since replicas' clocks may disagree. */
  async findOld(before: number, signal?: AbortSignal): Promise<{ lines: number; through: number }> {
    let [lines, through] = [0, 0];
    for (;;) {
      const page = await this.#audit.page(through, BATCH_LINES);
      for (const { number, time } of page) {
        if (!(Date.parse(time) < before)) return { lines, through };
        [lines, through] = [lines + 1, number];
      }
      if (page.length < BATCH_LINES) return { lines, through };
      await setImmediate(undefined, { signal });
    }
  }

  /** Returns how many lines were older than `before`. It also finishes what an interrupted run has left. */
  async prune(before: number, by: string, { signal, force }: PruneOptions = {}): Promise<number> {
    const { lines, through } = await this.findOld(before, signal);
    if (lines > 0) {
      // The line after them vouches for the last.
      const problem = await this.#findBreak(lines + 1, signal);
      if (problem && !force)
        throw new Error(
          `${problem} Pruning would hide that. Export the log, and then run \`hubward audit prune\` with --force.`,
        );
      await this.#announce(through, before, by, problem);
    }
    const end = (await readPruned(this.#store)) + 1;
    for (let start = await this.#audit.start(); start < end; start = await this.#audit.start()) {
      const next = Math.min(end, start + BATCH_LINES);
      await this.#store.transaction(
        async (transaction) => {
          await this.#auditIn(transaction).trim(next);
          await transaction.auditIndex.prune(next);
        },
        { durable: false },
      );
      if (next === end) break;
      await setTimeout(PAUSE_MS, undefined, { signal });
    }
    return lines;
  }

  /** Keeps the log to so many days until it is closed. It cuts at midnight in UTC, so all replicas add one line a day. */
  retain(days: number, log: (line: string) => void): { close(): Promise<void> } {
    if (!(Number.isInteger(days) && days >= 1))
      throw new Error(`The audit log must keep a whole number of days, at least one, not ${days}.`);
    const closing = new AbortController();
    const { signal } = closing;
    const running = (async () => {
      while (!signal.aborted) {
        const before = (Math.floor(this.#store.now() / DAY_MS) - days) * DAY_MS;
        await this.prune(before, "setting:audit-days", { signal }).catch(
          (error: unknown) => signal.aborted || log(`The audit log could not be pruned: ${messageOf(error)}`),
        );
        await setTimeout(RETAIN_EVERY_MS, undefined, { signal, ref: false }).catch(() => {});
      }
    })();
    return {
      close() {
        closing.abort();
        return running;
      },
    };
  }

  /** What is wrong with the first `count` lines, if anything. */
  async #findBreak(count: number, signal?: AbortSignal): Promise<string | undefined> {
    const pruned = await readPruned(this.#store);
    const found = await verifyChain(take(this.#audit.texts(), count, signal), undefined, pruned).catch(
      (error: unknown) => {
        if (!(error instanceof Overtaken)) throw error;
      },
    );
    if (found?.intact) return undefined;
    // Another replica may be pruning too.
    return found && pruned === (await readPruned(this.#store)) ? found.problem : this.#findBreak(count, signal);
  }

  async #announce(through: number, before: number, by: string, problem: string | undefined): Promise<void> {
    await this.#keys.hasHadReviewer();
    await this.#store.transaction(async (transaction) => {
      // Another replica may have got there first.
      if ((await readPruned(transaction)) >= through) return;
      await transaction.put(PRUNED_THROUGH, String(through), Infinity);
      const reason = join(
        `Pruned the log up to line ${through}, from before ${new Date(before).toISOString()}.`,
        problem && `That part was broken. ${problem}`,
      );
      await this.#auditIn(transaction).append({ type: "change", by, reason, pruned_through: through });
    });
  }

  #auditIn(transaction: Transaction): Audit {
    return new Audit(transaction, () => this.#store.now());
  }
}

async function readPruned(values: Values): Promise<number> {
  return Number((await values.get(PRUNED_THROUGH)) ?? 0);
}

/** The first `count` texts, with pauses in which calls get their turn. */
async function* take(texts: AsyncIterable<string>, count: number, signal?: AbortSignal): AsyncGenerator<string> {
  let taken = 0;
  for await (const text of texts) {
    yield text;
    if (++taken === count) return;
    if (taken % BATCH_LINES === 0) await setImmediate(undefined, { signal });
  }
}
