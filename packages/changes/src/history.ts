import type { Store } from "@hubward/store";
import type { HistoryFilter } from "@hubward/store/internal";
import { type Change, type ChangeSummary, type Family, toChange, toSummary } from "./change.ts";
import { type ChangeSet, journalIdOf, publicIdOf } from "./change-set.ts";
import { Ledger } from "./ledger.ts";
import { loadProgress } from "./progress.ts";

/** What has been written, and what was put to a person, for whoever runs the store. It has every caller's. */
export class History {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Newest first. For the next page, give the last `id` as `before`. */
  async list(filter: HistoryFilter): Promise<ChangeSummary[]> {
    const summaries: ChangeSummary[] = [];
    // One at a time, since a set may be megabytes long.
    for (const id of await this.#store.history.list(filter)) {
      const family = await this.#loadFamily(id);
      if (family) summaries.push(toSummary(family));
    }
    return summaries;
  }

  /** `id` may also be that of an approval. */
  async get(id: string): Promise<Change | undefined> {
    const family = await this.#loadFamily(id);
    if (!family) return undefined;
    const { id: changeSet, sets } = family;
    const [{ steps, composition }] = sets;
    const sent: { write?: ChangeSet; undoneBy?: string }[] = [];
    for (const step of steps) {
      const write = composition ? await this.#findAttempt(journalIdOf(changeSet, step)) : sets[0];
      // An inverse is sent once, so a later undo finds the attempt of an earlier one.
      const isOwn = !composition || write?.partOf === changeSet;
      sent.push(isOwn ? { write, undoneBy: write && (await this.#findUndo(write)) } : {});
    }
    return toChange(family, sent);
  }

  async #loadFamily(named: string): Promise<Family | undefined> {
    const ledger = this.#ledger();
    const own = await ledger.get(named);
    const id = own ? publicIdOf(own) : named;
    const isLone = own?.id === id && !own.composition;
    const all = isLone ? [own] : (await ledger.find({ target: id })).filter(({ composition }) => composition);
    const [latest, ...others] = all.toSorted((a, b) => b.createdAt - a.createdAt);
    if (!latest) return undefined;
    const sets: Family["sets"] = [latest, ...others];
    if (!isLone) return { id, sets, progress: await loadProgress(this.#store, id) };
    const twin = own.keeper === "proxy" ? await this.#findAttempt(id) : undefined;
    return { id, sets, progress: new Map(), twin };
  }

  /** The set that has sent an inverse of `write`. Deleting a branch stands in for reverting its commit, so any one counts. */
  async #findUndo({ id: write, attempt }: ChangeSet): Promise<string | undefined> {
    for (const position of attempt?.undo?.inverses.keys() ?? []) {
      const inverse = await this.#findAttempt(journalIdOf("", { undoes: { write, position, step: "" } }));
      if (inverse?.attempt?.outcome?.written) return inverse.partOf;
    }
    return undefined;
  }

  async #findAttempt(relayId: string): Promise<ChangeSet | undefined> {
    const attempts = await this.#ledger().find({ relay_id: relayId });
    return attempts.find(({ attempt }) => attempt?.outcome?.written) ?? attempts[0];
  }

  #ledger(): Ledger {
    return new Ledger(this.#store, this.#store.now());
  }
}
