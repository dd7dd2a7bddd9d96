import { Failure } from "@hubward/core/internal";
import type { Middleware } from "@hubward/mcp/internal";

/** Whether a caller has yet to hear that its own server has ended, and may have lost state. */
export interface LostState {
  isUntold(): boolean;
  /** As `isUntold`, for whoever then tells it. */
  take(): boolean;
}

const RESTARTED = "was started anew since your last call, so whatever it kept only in memory is gone.";

/** A write may count on what earlier calls have set up, such as a chosen project, and would land elsewhere without it. */
export function requireState(lostState: LostState): void {
  if (!lostState.take()) return;
  throw new Failure("unavailable", `This server ${RESTARTED}`, {
    hint: "Nothing was sent. Repeat any earlier call that set something up for this one, then call again.",
  });
}

/** A read runs, and its result has a note. */
export function notingLostState(lostState: LostState): Middleware {
  return async (_request, next) => {
    // An end that comes during or just after this call is news for the next.
    const wasLost = lostState.isUntold();
    const answer = await next();
    if (!wasLost || !("content" in answer) || !lostState.take()) return answer;
    const text = `Note from the gateway: this server ${RESTARTED}`;
    return { ...answer, content: [...answer.content, { type: "text", text }] };
  };
}
