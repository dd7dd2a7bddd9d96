import { DAY_MS, MINUTE_MS, parseStored, type Sighting } from "@hubward/changes";
import { stringifyJson } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Values } from "@hubward/store/internal";
import { type Observation, subjectsOf } from "../decision/bindings.ts";
import type { Call } from "../decision/call.ts";
import { overBudget, type State } from "../decision/decide.ts";
import { flowMode, sendsOut } from "../decision/flow.ts";
import { destinationOf, idsIn } from "../decision/places.ts";
import type { Policy, Rule } from "../policy/policy.ts";
import { Marks } from "../records/marks.ts";

/** Longer than any process runs. */
const PROCESS_MS = 3650 * DAY_MS;

export interface Recalled extends State {
  observations: Observation[];
}

/** What the store remembers of one caller at one server. */
export class Memory {
  readonly #store: Values;
  readonly #caller: string;
  readonly #server: string;
  readonly #marks: Marks;
  readonly #localMarks: Marks | undefined;

  /** `localValues` is given for the one host that has started this process. */
  constructor(store: Store, caller: string, server: string, localValues?: Values) {
    this.#store = store;
    this.#caller = caller;
    this.#server = server;
    this.#marks = new Marks(store);
    this.#localMarks = localValues && new Marks(store, localValues);
  }

  /** Looks up only what the decision on this call can turn on. */
  async recall(policy: Policy, rule: Rule, call: Call): Promise<Recalled> {
    const mayLeak = sendsOut(rule, call) && flowMode(policy) !== "allow";
    const ids = rule.repositories || mayLeak ? idsIn(call) : [];
    const place =
      mayLeak && !call.isHubward && call.github?.target?.destination === undefined ? destinationOf(call) : undefined;
    const [found, homes, spent, sightings, isPlacePrivate] = await Promise.all([
      Promise.all((subjectsOf(call, rule) ?? []).map(({ key }) => this.#read<Observation>("seen", key))),
      Promise.all(ids.map((id) => this.#read<string>("home", id))),
      this.recallSpent(rule),
      mayLeak ? this.recallMarks(policy) : [],
      place === undefined ? undefined : this.#read<boolean>("private place", place),
    ]);
    const observations = found.filter((observation) => observation !== undefined);
    return {
      observations,
      seen: (key) => observations.find((observation) => observation.key === key),
      homeOfId: (id) => homes[ids.indexOf(id)],
      spent,
      server: this.#server,
      sightings,
      // A server may go by an id alone, whatever `owner` and `repo` say.
      isDestinationPrivate: isPlacePrivate && homes.every((home) => home === place),
    };
  }

  async recallSpent({ id, budget }: Rule): Promise<number> {
    return (budget && (await this.#read<number>("budget", id))) ?? 0;
  }

  /** Counting is atomic, so of calls that were admitted together only the right number go on. */
  async countAgainstBudget(rule: Rule, values: Values = this.#store): Promise<void> {
    const { budget } = rule;
    if (budget && (await values.count(this.#key("budget", rule.id), budget.per_minutes * MINUTE_MS)) > budget.calls)
      throw overBudget(rule);
  }

  /** Says that a write waits for the read that shows it. Other callers' reads pass without a look at the journal. */
  watchReads(): Promise<void> {
    return this.#write("awaits read", "", true);
  }

  /** If the store cannot say, settling will meet the fault. */
  isWatchingReads(): Promise<boolean> {
    return this.#read<boolean>("awaits read").then(Boolean, () => true);
  }

  async stopWatchingReads(): Promise<void> {
    await this.#store.take(this.#key("awaits read", ""));
  }

  observe(observation: Observation): Promise<void> {
    return this.#write("seen", observation.key, observation);
  }

  placeId(id: string, home: string): Promise<void> {
    return this.#write("home", id, home);
  }

  /** Unless the policy says how long, a local caller's read counts for the life of the process, as on a server. */
  mark({ settings: { flow } }: Policy, sighting: Omit<Sighting, "server">): Promise<void> {
    const [marks, lifetimeMs] =
      this.#localMarks && !flow
        ? [this.#localMarks, PROCESS_MS]
        : [this.#marks, flow?.remember_minutes === undefined ? DAY_MS : flow.remember_minutes * MINUTE_MS];
    return marks.add(this.#caller, { ...sighting, server: this.#server }, lifetimeMs);
  }

  async recallMarks({ settings: { flow } }: Policy): Promise<Sighting[]> {
    const local = (await this.#localMarks?.list(this.#caller)) ?? [];
    return this.#localMarks && !flow ? local : [...(await this.#marks.list(this.#caller)), ...local];
  }

  notePrivatePlace(repository: string): Promise<void> {
    return this.#write("private place", repository, true);
  }

  #key(kind: string, name: string): string {
    return JSON.stringify([kind, this.#caller, this.#server, name]);
  }

  async #read<Value>(kind: string, name = ""): Promise<Value | undefined> {
    const stored = await this.#store.get(this.#key(kind, name));
    return stored === undefined ? undefined : parseStored<Value>(stored);
  }

  #write(kind: string, name: string, value: unknown): Promise<void> {
    return this.#store.put(this.#key(kind, name), stringifyJson(value), DAY_MS);
  }
}
