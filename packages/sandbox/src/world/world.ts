import type { Scenario } from "@hubward/core/formats";
import type { GitHost } from "../git/host.ts";
import type { Storage } from "../http/storage.ts";
import type { User } from "./accounts.ts";
import type { Clock } from "./clock.ts";
import type { Topic } from "./topic.ts";

/** One GitHub, from its scenario until the next reset. Topics keep their state on it with `attached`. */
export interface World {
  scenario: Scenario;
  /** The folder that the scenario's relative paths start from. */
  folder: string;
  origin: string;
  /** The root of the REST API. */
  api: string;
  storage: Storage;
  clock: Clock;
  /** The time by which rate limits are counted, as `Date.now`. */
  limitTime: () => number;
  git: GitHost;
  topics: Topic[];
}

/** Who is looking: nobody in particular, on an anonymous request. */
export interface Context {
  world: World;
  viewer: User | undefined;
}

/** Who is acting. */
export interface Session extends Context {
  viewer: User;
}

/**
 * State that a topic keeps on an object it does not own, and that goes when the object goes. On one that never
 * changes, it is a result that need not be worked out again.
 *
 * @example const labelsOf = attached<Repository, Label[]>(() => []);
 */
export function attached<Owner extends object, State>(initial: (owner: Owner) => State): (owner: Owner) => State {
  const states = new WeakMap<Owner, State>();
  return (owner) => {
    let state = states.get(owner);
    if (state === undefined) states.set(owner, (state = initial(owner)));
    return state;
  };
}
