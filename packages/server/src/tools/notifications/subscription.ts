import { isDeepStrictEqual } from "node:util";
import type { Subscription } from "@hubward/core";
import { GitHubError } from "@hubward/github";
import type { Plan } from "../../operation.ts";

export const NO_SUBSCRIPTION: Subscription = { subscribed: false, ignored: false };

const ACTIONS = {
  watch: { verb: "Watch", after: { subscribed: true, ignored: false } },
  ignore: { verb: "Ignore", after: { subscribed: false, ignored: true } },
  delete: { verb: "Stop watching or ignoring", after: NO_SUBSCRIPTION },
};

/** GitHub answers 404 where there is none, so read the thread or repository too. */
export async function subscriptionFrom(reading: Promise<Subscription>): Promise<Subscription> {
  try {
    const { subscribed, ignored } = await reading;
    return { subscribed, ignored };
  } catch (error) {
    if (error instanceof GitHubError && error.status === 404) return NO_SUBSCRIPTION;
    throw error;
  }
}

export function describeAction(
  action: keyof typeof ACTIONS,
  what: string,
  before: Subscription,
): Omit<Plan<Subscription>, "commit"> {
  const { verb, after } = ACTIONS[action];
  return {
    summary: `${verb} ${what}`,
    change: { before: { ...before }, after: { ...after } },
    unchanged: isDeepStrictEqual(before, after) ? before : undefined,
  };
}
