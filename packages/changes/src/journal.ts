import { randomUUID } from "node:crypto";
import { digest, Failure, storeFailed } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { ChangeSetFilter } from "@hubward/store/internal";
import {
  type ChangeSet,
  DAY_MS,
  isQueued,
  isUnsettled,
  mayBecome,
  MINUTE_MS,
  type Owner,
  type State,
  STATES,
  type WriteKey,
} from "./change-set.ts";
import { type Ending, storeEnding } from "./ending.ts";
import { type Lease, Leases } from "./lease.ts";
import { Ledger, RETENTION_MS } from "./ledger.ts";
import { type SettlingRead, shows } from "./settling.ts";
import { parseStored } from "./stored.ts";

const IDENTITY = "journal";
const SHORTEST_RETENTION = "journal-retention";

interface Identity {
  id: string;
  since: number;
}

export interface JournalOptions {
  isMakeshift?: boolean;
  /** How long the sets that it makes are kept; 30 by default. */
  days?: number;
}

/** The change sets of one store, for a server or a proxy. Every method rejects with a `Failure`. */
export class Journal {
  /** It is in memory for want of a disk, so no reviewer can reach its queue. */
  readonly isMakeshift: boolean;
  readonly retentionMs: number;
  readonly #store: Store;
  readonly #log: (line: string) => void;
  readonly #leases: Leases;
  /** Endings that the store was away for, by the id of their set. */
  readonly #unstored = new Map<string, { set: ChangeSet; ending: Ending }>();
  #identity: Identity | undefined;
  #tidiedAt = -Infinity;
  #deliveries: Promise<unknown> = Promise.resolve();

  constructor(store: Store, log: (line: string) => void, { isMakeshift = false, days }: JournalOptions = {}) {
    // A repeat is recognised for a day, and only by what the journal has kept.
    if (days !== undefined && !(Number.isInteger(days) && days >= 1))
      throw new Error(`The journal must keep a whole number of days, at least one, not ${days}.`);
    this.retentionMs = days === undefined ? RETENTION_MS : days * DAY_MS;
    this.isMakeshift = isMakeshift;
    this.#store = store;
    this.#log = log;
    this.#leases = new Leases(store);
  }

  now(): number {
    return this.#store.now();
  }

  /** Tells this store from any other. */
  async identify(): Promise<string> {
    return (await this.#loadIdentity()).id;
  }

  /** Whether a write sent that long ago would be found here, so that its absence proves that it never arrived. */
  async reachesBack(ageMs: number): Promise<boolean> {
    const { since } = await this.#loadIdentity();
    const shortest = await this.use((store) => store.get(SHORTEST_RETENTION));
    return ageMs <= Math.min(this.now() - since, Number(shortest ?? RETENTION_MS));
  }

  /** Runs `work` in a transaction. */
  update<Result>(work: (ledger: Ledger) => Promise<Result>, { durable = true } = {}): Promise<Result> {
    return this.use((store) =>
      store.transaction(
        async (transaction) => {
          const ledger = new Ledger(transaction, this.now(), this.retentionMs);
          if (ledger.now - this.#tidiedAt >= MINUTE_MS) {
            this.#tidiedAt = ledger.now;
            await ledger.tidy();
          }
          return work(ledger);
        },
        { durable },
      ),
    );
  }

  async find(filter: ChangeSetFilter): Promise<ChangeSet[]> {
    await this.#deliveries;
    return this.use((store) => new Ledger(store, this.now()).find(filter));
  }

  /** Cheap enough to ask again and again, since the set is not read while it stays in `state`. */
  async hasLeft(id: string, state: State): Promise<boolean> {
    const states = STATES.filter((other) => other !== state);
    return (await this.use((store) => store.changeSets.find({ id, states }))).length > 0;
  }

  /** Stores the expiries that are due, for whoever cannot wait until the next write does. */
  async expire(): Promise<void> {
    const due = await this.find({ states: ["proposed", "approved"], expiredAt: this.now(), limit: 1 });
    if (due.length > 0) await this.update((ledger) => ledger.tidy());
  }

  /** To be called under the write's lease. It first stores any ending of that write which this process still owes. */
  async findOpen(key: WriteKey): Promise<ChangeSet[]> {
    await this.#deliveries;
    const find = (): Promise<ChangeSet[]> => this.use((store) => new Ledger(store, this.now()).findOpen(key));
    const open = await find();
    const stored = open.find(({ id }) => this.#unstored.has(id));
    const owed = stored && this.#unstored.get(stored.id);
    if (!owed) return open;
    // Another process may have settled it meanwhile.
    const isDue =
      stored.state === "applying" && !stored.attempt?.outcome && stored.attempt?.line === owed.set.attempt?.line;
    if (isDue) await this.update((ledger) => storeEnding(ledger, owed.set, owed.ending));
    this.#unstored.delete(stored.id);
    return find();
  }

  finishLater(set: ChangeSet, ending: Ending): void {
    this.#unstored.set(set.id, { set, ending });
    setTimeout(() => this.#unstored.delete(set.id), DAY_MS).unref();
  }

  /** Nothing while another call, in any process, is working on the same write. */
  takeLease({ keeper, server, caller, digest: write }: WriteKey): Promise<Lease | undefined> {
    return this.use(() => this.#leases.take(digest([keeper, server, caller, write])));
  }

  /**
   * Notes that the caller has been told how `set` ended. It waits for the answer to leave first: if the process dies in
   * between, the next identical call gets this result rather than a second write.
   */
  markDelivered({ id }: ChangeSet): void {
    const mark = async (ledger: Ledger): Promise<void> => {
      const set = await ledger.get(id);
      if (set?.state !== "applied" || !set.attempt) return;
      // A proxy may itself die before it has passed the result on, and ask again.
      const result = set.relayId ? set.attempt.result : undefined;
      await ledger.move(set, "applied", { isSettled: true, attempt: { ...set.attempt, result } });
    };
    const marked = new Promise(setImmediate).then(() => this.update(mark, { durable: false })).catch(() => {});
    this.#deliveries = Promise.all([this.#deliveries, marked]).then(() => {});
  }

  /** Ends a set that has been taken back, so that nothing goes on with it. */
  markUndone(id: string): Promise<void> {
    return this.update(async (ledger) => {
      const sets = new Map(
        [...(await ledger.find({ id })), ...(await ledger.find({ target: id }))].map((set) => [set.id, set]),
      );
      for (const set of sets.values()) {
        if (mayBecome(set, "undone")) await ledger.move(set, "undone");
        else await ledger.withdraw(set, "What had been written of it was undone.");
      }
    });
  }

  /** Releases the writes whose effect one of `reads` has shown, and says whether any still waits for a read. */
  async settleByReads(owner: Owner, reads: SettlingRead[]): Promise<boolean> {
    const candidates = await this.find({ ...owner, states: ["applying", "partial"], openAt: this.now() });
    let isAnyLeft = false;
    for (const set of candidates) {
      const wanted = set.attempt?.settledBy ?? [];
      const isShown = wanted.some((one) => reads.some((read) => shows(read, one)));
      const lease = isShown ? await this.takeLease(set) : undefined;
      if (lease) await this.release(set).finally(() => lease.release());
      else isAnyLeft ||= wanted.length > 0;
    }
    return isAnyLeft;
  }

  /** Lets the same call be a new write again, although nobody has learnt what came of this one. Any
   * review of a repeat ends with it, but for the `approval` that releases it. */
  release(released: ChangeSet, approval?: ChangeSet): Promise<void> {
    return this.update(async (ledger) => {
      for (const set of await ledger.findOpen(released)) {
        if (set.id === released.id && isUnsettled(set))
          await ledger.move(set, set.state === "applying" ? "unknown" : set.state, { isSettled: true });
        else if (isQueued(set) && set.id !== approval?.id)
          await ledger.withdraw(set, "The caller has read what came of the first call.");
      }
    });
  }

  /** Waits for what is still to be stored. */
  async flush(): Promise<void> {
    await this.#deliveries;
  }

  async use<Result>(work: (store: Store) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.#store);
    } catch (error) {
      throw error instanceof Failure ? error : storeFailed(error, this.#log);
    }
  }

  async #loadIdentity(): Promise<Identity> {
    return (this.#identity ??= await this.use((store) =>
      store.transaction(async (transaction) => {
        const fresh: Identity = { id: randomUUID(), since: this.now() };
        await transaction.swap(IDENTITY, undefined, JSON.stringify(fresh), Infinity);
        if (this.retentionMs < Number((await transaction.get(SHORTEST_RETENTION)) ?? Infinity))
          await transaction.put(SHORTEST_RETENTION, String(this.retentionMs), Infinity);
        return parseStored<Identity>((await transaction.get(IDENTITY)) ?? "");
      }),
    ));
  }
}
