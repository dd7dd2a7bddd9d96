import { Failure, invalidArguments, truncate } from "@hubward/core/internal";
import { approvalState, toTime } from "./approvals.ts";
import type { ChangeSet } from "./change-set.ts";
import { describeTally, tallyOf } from "./quorum.ts";

/** More would crowd out the result that it comes with. */
const NOTE_CHARACTERS = 2000;
/** Many hosts give up a call after a minute, and the call must still run after the wait. */
export const MAX_WAIT_SECONDS = 45;
/** Follows a `howToGoOn`, where the keeper is a proxy. */
export const MAY_WAIT = `To wait for the decision and go on at once, call resume_approval with \`wait_seconds: ${MAX_WAIT_SECONDS}\``;

/** What the agent is told of a set in the queue under which its call cannot run now. */
export function notApproved(set: ChangeSet, howToGoOn = "repeat this call unchanged"): Failure {
  const { id, state, request, decision, cause } = set;
  const details = { approval_id: id, state: approvalState(state) };
  switch (state) {
    case "proposed":
      return new Failure(
        "review_required",
        `${request?.reason} It is waiting for a person, and has not run. ${describeTally(tallyOf(set)) ?? ""}`.trim(),
        {
          hint: `Tell the user that approval ${id} is waiting, in \`hubward approvals\` or the dashboard. Once it is approved, ${howToGoOn}.`,
          details: { ...details, expires_at: toTime(set.expiresAt) },
        },
      );
    case "denied":
      return reviewDenied(`A reviewer denied this call${decision?.reason ? `: ${decision.reason}` : "."}`, {
        ...details,
        reason: decision?.reason,
      });
    case "expired":
    case "stale":
      return new Failure(
        "stale",
        `Approval ${id} ${state === "expired" ? "has expired" : `was withdrawn (${cause})`}. Nothing was written.`,
        {
          hint: "Read the target again. If the call is still wanted, make it again for a new review.",
          details,
        },
      );
    default:
      return new Failure("conflict", `Approval ${id} has been used, and works only once.`, {
        hint: "The call was sent then. Read its target to see what came of it.",
        details,
      });
  }
}

/** What the agent is told with the result, if the reviewer who approved its call gave a reason. */
export function noteOfReviewer({ decision }: Pick<ChangeSet, "decision"> = {}): string | undefined {
  if (decision?.source !== "queue" || !decision.reason) return undefined;
  return `A reviewer approved this call, and said: ${truncate(decision.reason, NOTE_CHARACTERS)}`;
}

export function reviewDenied(message: string, details?: Record<string, unknown>): Failure {
  return new Failure("review_denied", message, {
    hint: "Tell the user. Do not try again, or another way, unless they ask.",
    details,
  });
}

export function stillRunning(): Failure {
  return new Failure("conflict", "The same write is still running.", {
    hint: "Wait for its result. If none comes, repeat this call unchanged: it will not be written twice.",
    details: { running: true },
  });
}

/** For a write that has got past the layer that stages them. */
export function cannotBeStaged(tool: string): Failure {
  return new Failure("forbidden", `Writes are staged here, and this call of ${tool} cannot be. It was not sent.`, {
    hint: "Tell the user. Do not look for another way.",
  });
}

export function onlyReads(): Failure {
  return invalidArguments("It only reads, and a step must write");
}

export const NOT_WRITTEN_HINTS = {
  declined: "The user declined. Do not try again unless they ask.",
  cancelled: "The user closed the question without answering. Ask them what they want before trying again.",
};

export const LOOKS_FIRST =
  "The write may have landed. Repeat this call unchanged: Hubward looks for its effect first, and never writes it twice.";

export const EARLIER_RESULT = "This is the result of the same call made earlier. Nothing was written twice.";

const PASSING: unknown[] = ["unavailable", "rate_limited", "unauthenticated", "internal"];

/** Whether a failure says nothing against the write itself, so that consent to it stays good. */
export function mayPass(code: unknown): boolean {
  return PASSING.includes(code);
}
