import { setImmediate } from "node:timers/promises";
import type { Audit } from "@hubward/changes";
import type { AuditEvent, AuditOutcome } from "@hubward/core/formats";
import type { Store } from "@hubward/store";
import type { AuditIndexRow } from "@hubward/store/internal";
import { type Activity, toActivity } from "./activity.ts";
import { AuditIndex } from "./audit-index.ts";
import { type ActivityFilter, meets, toCriteria } from "./filter.ts";

const PAGE = 100;
/** How many lines one statement looks through, since SQLite holds the thread meanwhile. */
const SPAN = 20_000;
const MAX_CHOICES = 2000;

/** What the whole log can be filtered by, each in order. */
export type ActivityChoices = Record<"callers" | "tools" | "servers" | "repositories", string[]>;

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
    const found: Activity[] = [];
    const isFiltered = Object.values(filter).some((value) => value !== undefined && value !== "");
    const events = isFiltered ? this.matching(filter, signal) : this.#readBackwards();
    for await (const activity of events) if (found.push(activity) >= limit) break;
    return found;
  }

  /** Every event that passes the filter, newest first. */
  async *matching(filter: ActivityFilter, signal?: AbortSignal): AsyncGenerator<Activity> {
    const criteria = toCriteria(filter);
    const pause = (): Promise<void> => setImmediate(undefined, { signal });
    const end = (await this.index.catchUp(pause)) + 1;
    const start = await this.#audit.start();
    for (let before = Math.min(end, filter.before ?? end); before > start; await pause()) {
      const after = Math.max(0, before - SPAN);
      const rows = await this.#store.auditIndex.find({ ...criteria, after, before, limit: PAGE });
      yield* (await this.#readRows(rows)).filter((activity) => meets(activity, criteria));
      before = rows[PAGE - 1]?.number ?? after + 1;
    }
  }

  async listChoices(signal?: AbortSignal): Promise<ActivityChoices> {
    await this.index.catchUp(() => setImmediate(undefined, { signal }));
    const { auditIndex } = this.#store;
    return {
      callers: await auditIndex.listValues("caller", MAX_CHOICES),
      tools: await auditIndex.listValues("tool", MAX_CHOICES),
      servers: await auditIndex.listValues("server", MAX_CHOICES),
      repositories: await auditIndex.listValues("repository", MAX_CHOICES),
    };
  }

  /** Every line, oldest first. All but the outcomes come with what finally came of them. */
  async *lines(): AsyncGenerator<{ line: AuditEvent; activity?: Activity }> {
    const length = await this.index.catchUp();
    for (let after = 0; after < length;) {
      const page = (await this.#audit.page(after, PAGE)).filter(({ number }) => number <= length);
      const last = page.at(-1)?.number ?? length;
      const rows = await this.#store.auditIndex.find({ after, before: last + 1, limit: PAGE });
      const activities = new Map((await this.#readRows(rows)).map((activity) => [activity.number, activity]));
      for (const line of page) yield { line, activity: activities.get(line.number) };
      after = last;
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

  async #readRows(rows: Pick<AuditIndexRow, "number" | "outcome">[]): Promise<Activity[]> {
    const lines = await this.#audit.pick(rows.flatMap(({ number, outcome }) => (outcome ? [number, outcome] : number)));
    return rows.flatMap((row) => {
      const [line, outcome] = [lines.get(row.number), lines.get(row.outcome ?? 0)?.event];
      if (!line || line.event.type === "outcome") return [];
      const isItsOwn = outcome?.type === "outcome" && outcome.decision === line.number;
      return toActivity(line, line.event, isItsOwn ? outcome : undefined);
    });
  }
}
