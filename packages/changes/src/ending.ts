import type { JsonObject } from "@hubward/core/internal";
import { type ChangeSet, isByPerson, isQueued, type Outcome, type State } from "./change-set.ts";
import { dropPreviews } from "./consent.ts";
import { mayPass } from "./failures.ts";
import type { Ledger } from "./ledger.ts";
import type { Undo } from "./undo.ts";

export interface Ending {
  /** `unsent` leaves its consent usable, and `applying` leaves its outcome to be settled. */
  state: "applied" | "partial" | "failed" | "stale" | "denied" | "unsent" | "applying";
  outcome: Outcome;
  result?: JsonObject;
  /** Replaces the one that was journalled before the write was sent. */
  undo?: Undo;
}

/** The ending of an attempt that is known to have sent nothing. */
export function neverSent(reason: string): Ending {
  return { state: "unsent", outcome: { outcome: "error", written: false, reason } };
}

export async function storeEnding(
  ledger: Ledger,
  set: ChangeSet,
  { state, outcome, result, undo = set.attempt?.undo }: Ending,
): Promise<ChangeSet> {
  const attempt = { startedAt: ledger.now, baseline: {}, ...set.attempt, outcome, result, undo };
  if (attempt.line !== undefined) await ledger.log(set, { type: "outcome", decision: attempt.line, ...outcome });
  const cause = state === "stale" ? outcome.reason : undefined;
  const ended = await ledger.move(set, nextState(set, state), { attempt, cause });
  if (state === "applied" && outcome.written) {
    // What was shown or approved for this write must not serve a second one.
    await dropPreviews(ledger, set);
    for (const other of await ledger.findOpen(set))
      if (isQueued(other)) await ledger.withdraw(other, "It has been written.");
  }
  return ended;
}

/** Consent that cost somebody a decision outlives an attempt that sent nothing. Any other is simply given again. */
function nextState({ decision }: ChangeSet, ending: Ending["state"]): State {
  if (ending !== "unsent") return ending;
  return decision && (isByPerson(decision) || decision.source === "confirm") ? "approved" : "failed";
}

/** How an attempt ends that wrote nothing, by the code of its failure. */
export function unwritten(code: unknown): "unsent" | "stale" | "failed" {
  return mayPass(code) ? "unsent" : code === "stale" ? "stale" : "failed";
}
