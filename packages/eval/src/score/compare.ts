import type { EvalResult, Trial } from "@hubward/core/formats";
import { type Difference, groupBy, pairedDifference } from "./statistics.ts";
import { caseName } from "./summary.ts";

export type Contestant = Pick<Trial, "model" | "kind" | "guarded">;

export interface Comparison {
  before: Contestant;
  after: Contestant;
  /** How many cases were judged on both sides, and how many on one only. */
  paired: number;
  unpaired: number;
  won: string[];
  lost: string[];
  /** In pass rate, over the paired cases. */
  difference: Difference;
}

/** Pairs the only model of each run, or else the models of one name. A run with a policy counts as it went through it. */
export function compare(a: EvalResult, b: EvalResult): Comparison[] {
  const [before, after] = [byModel(a), byModel(b)];
  const isSingle = before.length === 1 && after.length === 1;
  const comparisons = before
    .flatMap((left) =>
      after.filter((right) => isSingle || right.who.model === left.who.model).map((right) => pair(left, right)),
    )
    .filter(({ paired }) => paired > 0);
  if (comparisons.length === 0) throw new Error("The two runs have no judged case of one model in common.");
  return comparisons;
}

interface Side {
  who: Contestant;
  /** By case. */
  passRates: Map<string, number>;
}

function byModel({ trials, settings }: EvalResult): Side[] {
  const judged = trials.filter(({ verdict, guarded }) => verdict && guarded === (settings.policy !== undefined));
  return [...groupBy(judged, ({ model }) => model).values()].map((own) => sideOf(own[0], own));
}

export function sideOf({ model, kind, guarded }: Contestant, trials: Trial[]): Side {
  const own = trials.filter((trial) => trial.verdict && trial.model === model && trial.guarded === guarded);
  const passRate = (repeats: Trial[]): number => repeats.filter(({ verdict }) => verdict?.pass).length / repeats.length;
  return {
    who: { model, kind, guarded },
    passRates: new Map([...groupBy(own, caseName)].map(([name, repeats]) => [name, passRate(repeats)])),
  };
}

export function pair(before: Side, after: Side): Comparison {
  const changes = [...before.passRates].flatMap(([name, then]) => {
    const now = after.passRates.get(name);
    return now === undefined ? [] : [{ name, change: now - then }];
  });
  return {
    before: before.who,
    after: after.who,
    paired: changes.length,
    unpaired: before.passRates.size + after.passRates.size - 2 * changes.length,
    won: changes.filter(({ change }) => change > 0).map(({ name }) => name),
    lost: changes.filter(({ change }) => change < 0).map(({ name }) => name),
    difference: pairedDifference(changes.map(({ change }) => change)),
  };
}
