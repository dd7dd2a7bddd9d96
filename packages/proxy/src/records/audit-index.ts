import { performance } from "node:perf_hooks";
import { setImmediate, setTimeout } from "node:timers/promises";
import { Audit, parseStored } from "@hubward/changes";
import type { AuditEvent } from "@hubward/core/formats";
import type { Store } from "@hubward/store";
import type { AuditIndexRow } from "@hubward/store/internal";
import { toActivity } from "./activity.ts";
import { fieldsOf, searchableText } from "./filter.ts";

/** Raise the number when the rows for the same lines change, as with new wording. Every store is then indexed afresh. */
const PROGRESS = "audit-index:1";
const BATCH_LINES = 100;
const MAX_TEXT_CHARACTERS = 2 ** 15;
const FOLLOW_EVERY_MS = 10_000;
/** In the background, a batch follows a pause in which calls have left the thread mostly idle. */
const PAUSE_MS = 20;
const MAX_UTILIZATION = 0.25;

type Progress = Pick<AuditEvent, "number" | "hash">;

/** Keeps the store's index of the audit log. It trails the log, so that logging a call does no work for it. */
export class AuditIndex {
  readonly #store: Store;
  readonly #audit: Audit;

  constructor(store: Store, audit: Audit) {
    this.#store = store;
    this.#audit = audit;
  }

  /** Indexes all that has been logged until now, and returns the number of the last line. */
  async catchUp(pause: () => Promise<unknown> = setImmediate): Promise<number> {
    const length = await this.#audit.length();
    while ((await this.#advance(length)) < length) await pause();
    return length;
  }

  /** Catches up every few seconds until it is closed, so that a query finds little left to do. */
  follow(): { close(): Promise<void> } {
    const closing = new AbortController();
    const wait = (ms: number): Promise<void> => setTimeout(ms, undefined, { signal: closing.signal, ref: false });
    async function waitUntilIdle(): Promise<void> {
      for (;;) {
        const start = performance.eventLoopUtilization();
        await wait(PAUSE_MS);
        if (performance.eventLoopUtilization(start).utilization <= MAX_UTILIZATION) return;
      }
    }
    const following = (async () => {
      while (!closing.signal.aborted) {
        // What fails here is tried again, and a query reports it.
        await wait(FOLLOW_EVERY_MS)
          .then(waitUntilIdle)
          .then(() => this.catchUp(waitUntilIdle))
          .catch(() => {});
      }
    })();
    return {
      close() {
        closing.abort();
        return following;
      },
    };
  }

  /** Indexes one batch, and returns how far the index reaches. The store is locked only while the rows are put. */
  async #advance(length: number): Promise<number> {
    const stored = await this.#store.get(PROGRESS);
    const after = await this.#resumeFrom(stored);
    if (after >= length) return after;
    const lines = await this.#audit.page(after, BATCH_LINES);
    const last = lines.at(-1);
    if (!last) return length;
    const rows = await this.#buildRows(lines);
    const progress = JSON.stringify({ number: last.number, hash: last.hash } satisfies Progress);
    return this.#store.transaction(
      async (transaction) => {
        // Another process may have done this batch meanwhile.
        if (!(await transaction.swap(PROGRESS, stored, progress, Infinity))) return after;
        // The log may have been pruned since these lines were read.
        const start = await new Audit(transaction, () => this.#store.now()).start();
        await transaction.auditIndex.put(rows.filter(({ number }) => number >= start));
        return last.number;
      },
      { durable: false },
    );
  }

  /** A log whose end has been cut or redone is indexed from its start. */
  async #resumeFrom(stored: string | undefined): Promise<number> {
    if (stored === undefined) return 0;
    const { number, hash } = parseStored<Progress>(stored);
    return (await this.#audit.line(number))?.hash === hash ? number : 0;
  }

  async #buildRows(lines: AuditEvent[]): Promise<AuditIndexRow[]> {
    const batch = new Map(lines.map((line) => [line.number, line]));
    // By the number of the event that they are about, so that a later outcome replaces an earlier one.
    const latest = new Map(
      lines.map((line) => [line.event.type === "outcome" ? line.event.decision : line.number, line]),
    );
    const rows: AuditIndexRow[] = [];
    for (const [number, last] of latest) {
      const line = batch.get(number) ?? (await this.#audit.line(number));
      if (!line || line.event.type === "outcome") continue;
      const outcome = last.event.type === "outcome" ? last.event : undefined;
      const activity = toActivity(line, line.event, outcome);
      const text = searchableText(activity);
      rows.push({
        number,
        outcome: outcome ? last.number : null,
        time: Date.parse(line.time) || 0,
        ...fieldsOf(activity),
        text: text.length > MAX_TEXT_CHARACTERS ? null : text,
      });
    }
    return rows;
  }
}
