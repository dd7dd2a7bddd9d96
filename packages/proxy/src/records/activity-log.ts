import { setImmediate } from "node:timers/promises";
import type { Audit } from "@hubward/changes";
import type { AuditEvent, AuditOutcome } from "@hubward/core/formats";
import type { Store } from "@hubward/store";
import { type Activity, toActivity } from "./activity.ts";
import { AuditIndex } from "./audit-index.ts";
import { type ActivityFilter, type Criteria, meets, toCriteria } from "./filter.ts";

const PAGE = 100;
/** How many lines one statement looks through, since SQLite holds the thread meanwhile. */
const SPAN = 20_000;

/** The audit log as people read it. The index only says where to look: all that is given comes from the chained lines. */
export class ActivityLog {
  readonly index: AuditIndex;
  readonly #store: Store;
  readonly #audit: Audit;

  constructor(store: Store, audit: Audit) {
    this.index = new AuditIndex(store, audit);
    this.#store = store;
    this.#audit = audit;
  }

  /** The newest events of the whole log that pass the filter, newest first. */
  async find(filter: ActivityFilter, limit: number, signal?: AbortSignal): Promise<Activity[]> {
    const criteria = toCriteria(filter);
    const found: Activity[] = [];
    const candidates = Object.values(criteria).some(Boolean) ? this.#lookUp(criteria, signal) : this.#readBackwards();
    for await (const activity of candidates) if (meets(activity, criteria) && found.push(activity) >= limit) break;
    return found;
  }

  /** Every line, oldest first. All but the outcomes come with what finally came of them. */
  async *lines(): AsyncGenerator<{ line: AuditEvent; activity?: Activity }> {
    const length = await this.index.catchUp();
    for (let after = 0; after < length; after += PAGE) {
      const rows = await this.#store.auditIndex.find({ after, before: after + PAGE + 1, limit: PAGE });
      const outcomes = new Map(rows.map(({ number, outcome }) => [number, outcome]));
      const page = await this.#audit.page(after, PAGE);
      for (const line of page.filter(({ number }) => number <= Math.min(after + PAGE, length)))
        yield { line, activity: await this.#withOutcome(line, outcomes.get(line.number)) };
    }
  }

  /** Needs no index, so the newest events show at once in a store that has none yet. */
  async *#readBackwards(): AsyncGenerator<Activity> {
    const outcomes = new Map<number, AuditOutcome>();
    for await (const line of this.#audit.events("newest first")) {
      const { number, event } = line;
      if (event.type !== "outcome") yield toActivity(line, event, outcomes.get(number));
      else if (!outcomes.has(event.decision)) outcomes.set(event.decision, event);
      outcomes.delete(number);
    }
  }

  async *#lookUp(criteria: Criteria, signal: AbortSignal | undefined): AsyncGenerator<Activity> {
    const pause = (): Promise<void> => setImmediate(undefined, { signal });
    for (let before = (await this.index.catchUp(pause)) + 1; before > 1; await pause()) {
      const after = Math.max(0, before - SPAN);
      const rows = await this.#store.auditIndex.find({ ...criteria, after, before, limit: PAGE });
      const activities = await Promise.all(
        rows.map(async ({ number, outcome }) => this.#withOutcome(await this.#audit.line(number), outcome)),
      );
      yield* activities.filter((activity) => activity !== undefined);
      before = rows[PAGE - 1]?.number ?? after + 1;
    }
  }

  async #withOutcome(line: AuditEvent | undefined, outcomeAt?: number | null): Promise<Activity | undefined> {
    if (!line || line.event.type === "outcome") return undefined;
    const outcome = outcomeAt ? (await this.#audit.line(outcomeAt))?.event : undefined;
    const isItsOwn = outcome?.type === "outcome" && outcome.decision === line.number;
    return toActivity(line, line.event, isItsOwn ? outcome : undefined);
  }
}
