import { Failure } from "@hubward/core/internal";
import { type ChangeSet, isQueued, publicIdOf } from "../change-set.ts";
import { MAY_WAIT, mayPass, notApproved } from "../failures.ts";
import { isBatchCall } from "./entries.ts";
import type { Job } from "./job.ts";

/** A batch goes on by itself, since `apply_changes` may not be on offer. */
export function howToGoOn(job: Job): string {
  return isBatchCall(job) ? "repeat this call unchanged" : `call apply_changes with only \`change_set: "${job.id}"\``;
}

/** Whether a failure is about one step alone, so that the next could fare better. */
export function isOfOneStep(code: unknown): boolean {
  return !mayPass(code) && code !== "outcome_unknown" && code !== "confirmation_required";
}

export function hasEnded(set: ChangeSet): Failure {
  if (isQueued(set) && set.state !== "failed") return notApproved(set);
  const why = set.cause ?? set.attempt?.outcome?.reason ?? set.decision?.reason;
  return new Failure("stale", `Change set ${publicIdOf(set)} has ended as ${set.state}.${why ? ` ${why}` : ""}`, {
    hint: "Nothing of it was written. If it is still wanted, make the call again in full.",
  });
}

/** For a set that has begun, and whose progress could not be stored. */
export function interrupted(job: Job, written: boolean, { code, message }: Failure): Failure {
  return new Failure(code, `${message} The change set has stopped.`, {
    hint: `Shortly, ${howToGoOn(job)}. It writes nothing twice.`,
    details: { change_set: job.id, written },
  });
}

export function undoHasBegun(id: string): Failure {
  return new Failure("conflict", `Change set ${id} is being undone.`, { hint: "Finish that with undo_changes." });
}

export function wasUndone(id: string): Failure {
  return new Failure("conflict", `Change set ${id} has been undone.`, {
    hint: "If it is wanted after all, make the call again in full.",
  });
}

export function tooLongToKeep(tool: string): Failure {
  return new Failure(
    "conflict",
    "The journal has not kept all of this write: it is very long, or holds a credential.",
    {
      hint: `Call ${tool} again with the same arguments.`,
    },
  );
}

/** What the agent is told of a set in the queue that cannot run now. */
export function awaitsReview(job: Job, set: ChangeSet): Failure {
  const change_set = publicIdOf(set);
  const call = set.composition?.undoes ? undefined : howToGoOn({ ...job, id: change_set });
  const { code, message, hint, details } = notApproved(set, call);
  const mayWait = set.keeper === "proxy" && set.state === "proposed";
  return new Failure(code, message, {
    hint: mayWait ? `${hint} ${MAY_WAIT}.` : hint,
    details: { ...details, change_set },
  });
}
