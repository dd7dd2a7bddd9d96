import { isDeepStrictEqual } from "node:util";
import type { Inverse } from "@hubward/changes";
import type { Subscription } from "@hubward/core";
import type { Pins, Plan } from "../../operation.ts";
import { ifExists } from "../shared/found.ts";

export const NO_SUBSCRIPTION: Subscription = { subscribed: false, ignored: false };

const ACTIONS = {
  watch: { verb: "Watch", after: { subscribed: true, ignored: false } },
  ignore: { verb: "Ignore", after: { subscribed: false, ignored: true } },
  delete: { verb: "Stop watching or ignoring", after: NO_SUBSCRIPTION },
};

/** GitHub answers 404 where there is none, so read the thread or repository too. */
export async function subscriptionFrom(reading: Promise<Subscription>): Promise<Subscription> {
  const { subscribed, ignored } = (await ifExists(reading)) ?? NO_SUBSCRIPTION;
  return { subscribed, ignored };
}

type Action = keyof typeof ACTIONS;

interface Subscribable {
  what: string;
  /** Its name in pins. */
  resource: string;
  /** The call that takes an action on it. */
  inverseBy: (action: Action, expects: Pins) => Inverse;
}

export function describeAction(
  action: Action,
  { what, resource, inverseBy }: Subscribable,
  before: Subscription,
): Omit<Plan<Subscription>, "commit"> {
  const standing = before.ignored ? "ignore" : before.subscribed ? "watch" : "delete";
  const { verb, after } = ACTIONS[action];
  return {
    summary: `${verb} ${what}`,
    change: { before: { ...before }, after: { ...after } },
    unchanged: isDeepStrictEqual(before, after) ? before : undefined,
    pins: { [resource]: { subscription: standing } },
    undo: [inverseBy(standing, { [resource]: { subscription: action } })],
  };
}
