import { setTimeout as delay } from "node:timers/promises";
import { type ChangeSet, isQueued, type Journal, MAX_WAIT_SECONDS, MAY_WAIT, notApproved } from "@hubward/changes";
import { Failure } from "@hubward/core/internal";
import type { ToolCall } from "@hubward/mcp";
import { failed, type Middleware } from "@hubward/mcp/internal";
import { RESUME_APPROVAL } from "./resume.ts";

/** The decision is made in another process, so the store is asked. */
const POLL_MS = 250;
const PROGRESS_SECONDS = 5;
/** What is left for the call itself after the longest wait. */
const RUN_SECONDS = 5;

/**
 * Holds a call of `resume_approval` back until its review is decided or `wait_seconds` have passed. It stands before
 * all else, so a call that waits has no lease and no server, and is judged by the policy in force afterwards.
 */
export function waitForReviews(journal: Journal, caller: string): Middleware {
  return async (request, next) => {
    if (request.name !== RESUME_APPROVAL.name || !("wait_seconds" in request.arguments)) return next();
    const { wait_seconds: given, ...args } = request.arguments;
    const seconds = toSeconds(given);
    if (seconds === undefined) return next();
    const answerBy = performance.now() + (MAX_WAIT_SECONDS + RUN_SECONDS) * 1000;
    const id = String(args.approval_id);
    // The call itself reports a wrong id, or a store that is away.
    const [set] = /^[\da-f]+$/.test(id) ? await journal.find({ id, caller }).catch(() => []) : [];
    if (!set || !isQueued(set) || set.state !== "proposed") return next({ ...request, arguments: args });

    const waited = await waitForDecision(journal, set, seconds, request);
    if (request.signal.aborted)
      return failed(new Failure("unavailable", "The call was cancelled.", { hint: "Nothing was sent." }));
    if (request.stopping?.aborted) return failed(notApproved(set, `call ${RESUME_APPROVAL.name}. ${MAY_WAIT}`));
    const { onProgress } = request;
    return next({
      ...request,
      arguments: args,
      answerBy,
      // The protocol wants a number that only grows.
      onProgress:
        onProgress &&
        (({ progress, total, message }) =>
          onProgress({ progress: waited + 1 + progress, total: total && waited + 1 + total, message })),
    });
  };
}

/** Models also send a number as text, and nothing for one that they do not mean. */
function toSeconds(given: unknown): number | undefined {
  const seconds = typeof given === "string" ? Number(given) : (given ?? 0);
  return typeof seconds === "number" && seconds >= 0 ? Math.min(seconds, MAX_WAIT_SECONDS) : undefined;
}

/** Returns the last progress that it has reported. */
async function waitForDecision(
  journal: Journal,
  { id, expiresAt }: ChangeSet,
  seconds: number,
  { signal, stopping, onProgress }: ToolCall,
): Promise<number> {
  const start = performance.now();
  const elapsed = (): number => (performance.now() - start) / 1000;
  let reported = -PROGRESS_SECONDS;
  while (elapsed() < seconds && journal.now() < expiresAt && !signal.aborted && !stopping?.aborted) {
    if (elapsed() >= reported + PROGRESS_SECONDS)
      onProgress?.({ progress: (reported += PROGRESS_SECONDS), message: `Waiting for a person to review ${id}` });
    await delay(POLL_MS);
    if (await journal.hasLeft(id, "proposed").catch(() => true)) break;
  }
  return Math.max(reported, 0);
}
