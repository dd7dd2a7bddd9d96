import type { Store } from "@hubward/store";
import { type Observation, type ObservedVersion, subjectsOf } from "../decision/bindings.ts";
import { type Call, digestOf } from "../decision/call.ts";
import { overBudget, type State, unsettled } from "../decision/decide.ts";
import { idsIn } from "../decision/places.ts";
import { targetsOfRead, targetsOfWrite } from "../decision/settling.ts";
import type { Policy, Rule } from "../policy/policy.ts";
import { parseStored } from "../records/stored.ts";
import { type Release, takeLease } from "./lease.ts";

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
const DAY_MS = DAY_MINUTES * MINUTE_MS;

/** The targets of each write that may have landed, by the write's digest. */
type UnsettledWrites = Record<string, string[]>;

export interface Recalled extends State {
  observations: Observation[];
}

/** What the store remembers of one caller at one server. */
export class Memory {
  readonly #store: Store;
  readonly #caller: string;
  readonly #server: string;
  /** A write holds a lease while it is with the server, so that no read at any proxy settles it yet. */
  readonly #leases = new WeakMap<Call, Release>();

  constructor(store: Store, caller: string, server: string) {
    this.#store = store;
    this.#caller = caller;
    this.#server = server;
  }

  /** Looks up only what the decision on this call can turn on. */
  async recall(policy: Policy, rule: Rule, call: Call): Promise<Recalled> {
    const ids = (rule.repositories ?? policy.settings.flow) ? idsIn(call) : [];
    const [found, homes, spent, running, privateSource] = await Promise.all([
      Promise.all((subjectsOf(call, rule) ?? []).map(({ key }) => this.#read<Observation>("seen", key))),
      Promise.all(ids.map((id) => this.#read<string>("home", id))),
      rule.budget && this.#read<number>("budget", rule.id),
      call.writes ? this.#read<number>("write", digestOf(call)) : undefined,
      call.writes && policy.settings.flow ? this.#store.get(this.#privateKey()) : undefined,
    ]);
    const observations = found.filter((observation) => observation !== undefined);
    return {
      observations,
      seen: (key) => observations.find((observation) => observation.key === key),
      homeOfId: (id) => homes[ids.indexOf(id)],
      spent: spent ?? 0,
      isUnsettled: running !== undefined,
      privateSource,
    };
  }

  /**
   * Counts the call against its budget, and marks a write as sent. Both are atomic, so of calls that were admitted
   * together only the right number go on. A mark outlives a crash, which leaves the outcome unknown too.
   */
  async reserve(rule: Rule, call: Call): Promise<void> {
    const { budget } = rule;
    if (
      budget &&
      (await this.#store.count(this.#key("budget", rule.id), budget.per_minutes * MINUTE_MS)) > budget.calls
    )
      throw overBudget(rule);
    if (!call.writes) return;
    const write = digestOf(call);
    const release = await takeLease(this.#store, this.#key("running", write));
    if (!release) throw unsettled(call);
    try {
      if ((await this.#store.count(this.#key("write", write), DAY_MS)) > 1) throw unsettled(call);
    } catch (error) {
      await release();
      throw error;
    }
    this.#leases.set(call, release);
  }

  /** The write has ended. If its outcome is known, it may be sent again. */
  async conclude(rule: Rule, call: Call, { isKnown }: { isKnown: boolean }): Promise<void> {
    try {
      await (isKnown ? this.#store.take(this.#key("write", digestOf(call))) : this.noteUnsettled(rule, call));
    } finally {
      await this.#leases.get(call)?.();
    }
  }

  /** Says which reads will release the write. If a race loses this, the write stays refused and is noted again. */
  async noteUnsettled(rule: Rule, call: Call): Promise<void> {
    await this.#write("doubts", "", {
      ...(await this.#read<UnsettledWrites>("doubts")),
      [digestOf(call)]: targetsOfWrite(rule, call),
    });
  }

  /** Whether any write waits for a read. If the store cannot say, `settleBy` will meet the fault. */
  hasUnsettled(): Promise<boolean> {
    return this.#read<UnsettledWrites>("doubts").then(
      (writes = {}) => Object.keys(writes).length > 0,
      () => true,
    );
  }

  async settleBy(read: Call, versions: ObservedVersion[]): Promise<void> {
    const writes = await this.#read<UnsettledWrites>("doubts");
    if (!writes) return;
    const seen = targetsOfRead(read, versions);
    const settled: string[] = [];
    for (const [write, targets] of Object.entries(writes)) {
      const isSeen = targets.some((target) => seen.includes(target));
      if (isSeen && (await this.#store.get(this.#key("running", write))) === undefined) settled.push(write);
    }
    if (settled.length === 0) return;
    await this.#write(
      "doubts",
      "",
      Object.fromEntries(Object.entries(writes).filter(([write]) => !settled.includes(write))),
    );
    for (const write of settled) await this.#store.take(this.#key("write", write));
  }

  observe(observation: Observation): Promise<void> {
    return this.#write("seen", observation.key, observation);
  }

  placeId(id: string, home: string): Promise<void> {
    return this.#write("home", id, home);
  }

  notePrivate({ settings }: Policy, source: string): Promise<void> {
    return this.#store.put(this.#privateKey(), source, (settings.flow?.remember_minutes ?? DAY_MINUTES) * MINUTE_MS);
  }

  /** Keeps `value` until `takeOnce` fetches it. */
  keepOnce(handle: string, value: string, lifetimeMs: number): Promise<void> {
    return this.#store.put(this.#key("once", handle), value, lifetimeMs);
  }

  takeOnce(handle: string): Promise<string | undefined> {
    return this.#store.take(this.#key("once", handle));
  }

  /** What was read at one server can be written at another, so this key names none. */
  #privateKey(): string {
    return JSON.stringify(["private", this.#caller]);
  }

  #key(kind: string, name: string): string {
    return JSON.stringify([kind, this.#caller, this.#server, name]);
  }

  async #read<Value>(kind: string, name = ""): Promise<Value | undefined> {
    const stored = await this.#store.get(this.#key(kind, name));
    return stored === undefined ? undefined : parseStored<Value>(stored);
  }

  #write(kind: string, name: string, value: unknown): Promise<void> {
    return this.#store.put(this.#key(kind, name), JSON.stringify(value), DAY_MS);
  }
}
