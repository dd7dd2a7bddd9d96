import { isDeepStrictEqual } from "node:util";

/** What `work` gives, or nothing once it has taken too long. It goes on all the same. */
export function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), milliseconds);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** One of a server's lists, for which the lists of the other servers do not wait long. */
export class Listing<Item> {
  /** As the server last gave it. */
  items: Item[] = [];
  readonly #waitMs: number;
  readonly #onLateChange: () => void;
  #isOverdue = false;

  constructor(waitMs: number, onLateChange: () => void) {
    this.#waitMs = waitMs;
    this.#onLateChange = onLateChange;
  }

  get isOverdue(): boolean {
    return this.#isOverdue;
  }

  /** `fetch` must not reject. */
  async refresh(fetch: () => Promise<Item[]>): Promise<Item[]> {
    if (this.#isOverdue) return this.items;
    const fetching = fetch();
    const items = await within(this.#waitMs, fetching);
    if (items) return (this.items = items);
    this.#isOverdue = true;
    void this.#follow(fetching);
    return this.items;
  }

  async #follow(fetching: Promise<Item[]>): Promise<void> {
    const items = await fetching;
    const hasChanged = !isDeepStrictEqual(items, this.items);
    [this.items, this.#isOverdue] = [items, false];
    if (hasChanged) this.#onLateChange();
  }
}
