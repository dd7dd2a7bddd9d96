import { Audit, MINUTE_MS, parseStored, type Sighting } from "@hubward/changes";
import type { Store } from "@hubward/store";
import type { Values } from "@hubward/store/internal";

/** A read that bears on where its caller may write, for a time. */
export interface Mark extends Sighting {
  caller: string;
  at: number;
  until: number;
}

/** The newest of each server and label. Those that give way would have lapsed first, so no write gets through for it. */
const KEPT = 20;

/** What callers have read that is private, or may be. */
export class Marks {
  readonly #store: Store;
  readonly #values: Values;

  /** `values` is for marks that last only as long as the process. */
  constructor(store: Store, values: Values = store) {
    this.#store = store;
    this.#values = values;
  }

  async add(caller: string, sighting: Sighting, lifetimeMs: number): Promise<void> {
    const isAlike = ({ server, label }: Mark): boolean => server === sighting.server && label === sighting.label;
    const isSame = (mark: Mark): boolean => isAlike(mark) && mark.target === sighting.target;
    for (;;) {
      const [stored, at] = [await this.#values.get(keyOf(caller)), this.#store.now()];
      const [marks, until] = [this.#live(stored), at + lifetimeMs];
      // Reading one thing over and over should not cost a write each time.
      const slack = Math.min(MINUTE_MS, lifetimeMs / 100);
      if (marks.some((mark) => isSame(mark) && mark.until >= until - slack)) return;
      const alike = marks.filter((mark) => isAlike(mark) && !isSame(mark)).slice(0, KEPT - 1);
      const kept = [{ ...sighting, caller, at, until }, ...marks.filter((one) => !isAlike(one) || alike.includes(one))];
      const longest = Math.max(...kept.map((mark) => mark.until - at));
      if (await this.#values.swap(keyOf(caller), stored, JSON.stringify(kept), longest)) return;
    }
  }

  /** One caller's, or everyone's, newest first. */
  async list(caller?: string): Promise<Mark[]> {
    const stored = caller === undefined ? await this.#values.list("marks") : [await this.#values.get(keyOf(caller))];
    return stored.flatMap((one) => this.#live(one)).toSorted((a, b) => b.at - a.at);
  }

  /** Returns the marks that there were. */
  clear(caller: string, by: string): Promise<Mark[]> {
    return this.#store.transaction(async (transaction) => {
      const marks = this.#live(await transaction.take(keyOf(caller)));
      const reason = `Cleared the marks of ${caller}: ${marks.map(({ target }) => target).join(", ")}.`;
      if (marks.length > 0)
        await new Audit(transaction, () => this.#store.now()).append({ type: "change", by, reason });
      return marks;
    });
  }

  #live(stored = "[]"): Mark[] {
    return parseStored<Mark[]>(stored).filter(({ until }) => until > this.#store.now());
  }
}

/** What was read at one server can be written at another, so the key names none. */
function keyOf(caller: string): string {
  return `marks:${caller}`;
}
