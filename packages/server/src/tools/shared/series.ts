import { Failure, type FailureCode } from "@hubward/core/internal";
import type { Attempt } from "../../operation.ts";

/** After these the next write would fare no better, and pressing on can get the token blocked. */
const FATAL: FailureCode[] = ["rate_limited", "unauthenticated", "unavailable", "outcome_unknown"];

/** At GitHub's pace a long series can take longer than a host waits. */
const ANSWER_WITHIN_MS = 40_000;

export function isFatal({ code }: Failure): boolean {
  return FATAL.includes(code);
}

/** What came of one write of a series. With both a result and failures, it has landed in part. */
export interface Turn<Result> {
  result?: Result;
  failures: { step: string; error: Failure }[];
}

/**
 * Makes one write after another, as GitHub asks. One's failure does not hold up the others, unless it is fatal: that is
 * then the `halt`, and the items after it have no turn.
 */
export async function runInSeries<Item, Result>(
  items: Item[],
  write: (item: Item, attempt: Attempt) => Promise<Result>,
): Promise<{ turns: Map<Item, Turn<Result>>; halt?: Failure; isLate?: boolean }> {
  const turns = new Map<Item, Turn<Result>>();
  const deadline = Date.now() + ANSWER_WITHIN_MS;
  for (const item of items) {
    if (Date.now() >= deadline) return { turns, halt: outOfTime(), isLate: true };
    const failures: Turn<Result>["failures"] = [];
    const attempt: Attempt = (step, run) =>
      run().catch((error: unknown) => {
        if (!(error instanceof Failure)) throw error;
        failures.push({ step, error });
        return undefined;
      });
    turns.set(item, { result: await attempt("update", () => write(item, attempt)), failures });
    const halt = failures.map(({ error }) => error).find(isFatal);
    if (halt) return { turns, halt };
  }
  return { turns };
}

function outOfTime(): Failure {
  return new Failure(
    "rate_limited",
    "Not reached in the time of one call. Repeating the call unchanged does the rest.",
    {
      hint: "The repeat needs no new consent.",
    },
  );
}

/** Only a step that fails inside a plan's `attempt` is named in the result's `failed`. */
export async function reportFailure(attempt: Attempt, step: string, error: Failure): Promise<void> {
  await attempt(step, () => Promise.reject(error));
}
