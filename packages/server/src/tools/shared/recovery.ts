import type { Draft, Plan } from "../../operation.ts";

/** The plan of an interrupted write whose whole effect has been found on GitHub. */
export function landed<Output>(result: Draft<Output>): Plan<Output> {
  return { summary: "Nothing is left to write", change: {}, unchanged: result, commit: async () => result };
}
