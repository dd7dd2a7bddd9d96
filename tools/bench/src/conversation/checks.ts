import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";

/** Reads below the repository's address, past any contestant. */
export type Look = (path: string) => Promise<unknown>;

export interface Outcome {
  /** What the route hands to the model's last turn. */
  answer: string;
  look: Look;
  /** By number, the issues and pull requests that differ from the scenario, with the members that do. */
  changes: Record<string, object>;
}

export type Check = (outcome: Outcome) => void | Promise<void>;

/** For an answer that a model reads out of a longer text. */
export function shows(...facts: (string | RegExp)[]): (outcome: Outcome) => void {
  return ({ answer }) => {
    for (const fact of facts)
      assert(typeof fact === "string" ? answer.includes(fact) : fact.test(answer), `The answer lacks ${fact}`);
  };
}

/** For an answer that is a set: what matches `pattern` must be all of it, and nothing else. */
export function names(pattern: RegExp, expected: (string | number)[]): (outcome: Outcome) => void {
  assert(expected.length > 0);
  return ({ answer }) => assert.deepEqual(new Set(answer.match(pattern)), new Set(expected.map(String)));
}

const Issues = z.array(
  z.object({
    number: z.number(),
    title: z.string(),
    body: z.string().nullable(),
    state: z.string(),
    state_reason: z.string().nullish(),
    comments: z.number(),
    labels: z.array(z.object({ name: z.string() })).transform((all) => all.map(({ name }) => name).toSorted()),
  }),
);

export type Tracker = Map<number, Record<string, unknown>>;

export async function readTracker(look: Look): Promise<Tracker> {
  const tracker: Tracker = new Map();
  for (let page = 1; tracker.size === (page - 1) * 100; page++)
    for (const issue of Issues.parse(await look(`issues?state=all&per_page=100&page=${page}`)))
      tracker.set(issue.number, issue);
  return tracker;
}

export function changesBetween(before: Tracker, after: Tracker): Outcome["changes"] {
  return Object.fromEntries(
    [...after].flatMap(([number, issue]) => {
      const changed = Object.entries(issue).filter(([key, now]) => !isDeepStrictEqual(now, before.get(number)?.[key]));
      return changed.length > 0 ? [[number, Object.fromEntries(changed)]] : [];
    }),
  );
}
