import { Failure } from "@hubward/core/internal";
import { type ChangeSet, isQueued, publicIdOf } from "../change-set.ts";
import { MAY_WAIT, notApproved } from "../failures.ts";

export function hasEnded(set: ChangeSet): Failure {
  if (isQueued(set) && set.state !== "failed") return notApproved(set);
  const why = set.cause ?? set.attempt?.outcome?.reason ?? set.decision?.reason;
  return new Failure("stale", `Change set ${publicIdOf(set)} has ended as ${set.state}.${why ? ` ${why}` : ""}`, {
    hint: "Nothing of it was written. If it is still wanted, make the call again in full.",
  });
}

/** For a set that has begun, and whose progress could not be stored. */
export function interrupted(change_set: string, written: boolean, { code, message }: Failure): Failure {
  return new Failure(code, `${message} The change set has stopped.`, {
    hint: `Shortly, call apply_changes with only \`change_set: "${change_set}"\`. It writes nothing twice.`,
    details: { change_set, written },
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
export function awaitsReview(set: ChangeSet): Failure {
  const change_set = publicIdOf(set);
  const call = set.composition?.undoes ? undefined : `call apply_changes with only \`change_set: "${change_set}"\``;
  const { code, message, hint, details } = notApproved(set, call);
  const mayWait = set.keeper === "proxy" && set.state === "proposed";
  return new Failure(code, message, {
    hint: mayWait ? `${hint} ${MAY_WAIT}.` : hint,
    details: { ...details, change_set },
  });
}
