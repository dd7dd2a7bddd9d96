import { type Ending, linkIn, mayPass } from "@hubward/changes";
import { META, redact } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { errorOf, memberAt, textOf, valueOf } from "../decision/answer.ts";
import type { Call } from "../decision/call.ts";

const MAX_REASON = 500;

/** How another server words a failure between itself and its API, after which a write may have landed. */
const BROKEN_OFF = /\bEOF\b|connection reset|ECONNRESET|socket hang up|timed? ?out|deadline exceeded|: 50[0234] /i;

const NOT_WRITTEN: Record<string, [Ending["state"], string]> = {
  preview: ["unsent", "A dry run writes nothing."],
  declined: ["failed", "The user declined."],
  cancelled: ["unsent", "The user closed the question without answering."],
  unchanged: ["applied", "It was as wanted already."],
};

/** What a server's answer says of the call that it answers. */
export function endingOf(call: Call, answer: CallToolResult): Ending {
  if (answer.isError) return failureEnding(call, answer);
  if (call.effect === "read") return { state: "applied", outcome: { outcome: "ok" } };
  const value = valueOf(answer);
  if (memberAt(value, "written") === false) {
    const why = String(memberAt(value, "reason"));
    const [state, reason] = (Object.hasOwn(NOT_WRITTEN, why) && NOT_WRITTEN[why]) || [
      "failed",
      "The server wrote nothing.",
    ];
    return { state, outcome: { outcome: "ok", written: false, reason } };
  }
  const steps = call.isHubward ? memberAt(value, "failed") : undefined;
  const codes = Array.isArray(steps) ? steps.map((step) => memberAt(step, "code")) : [];
  const written = { written: true, link: linkIn({ html_url: answer._meta?.[META.link] }) ?? linkIn(value) };
  if (codes.length === 0) return { state: "applied", outcome: { outcome: "ok", ...written } };
  const isKnown = !codes.includes("outcome_unknown");
  return {
    state: isKnown ? "partial" : "applying",
    outcome: { outcome: isKnown ? "ok" : "unknown", ...written, reason: "A later step did not land." },
  };
}

function failureEnding(call: Call, answer: CallToolResult): Ending {
  const { code, message, written } = errorOf(answer) ?? {};
  const text = typeof message === "string" ? message : textOf(answer);
  // The server's own gate has sent nothing yet.
  const isUnsent = mayPass(code) || code === "confirmation_required" || code === "review_required";
  if (call.effect === "read") return { state: isUnsent ? "unsent" : "failed", outcome: { outcome: "error" } };
  const reason = redact(text).slice(0, MAX_REASON);
  if (call.writes && (typeof code === "string" ? code === "outcome_unknown" : BROKEN_OFF.test(text)))
    return { state: "applying", outcome: { outcome: "unknown", reason } };
  if (written === true) return { state: "partial", outcome: { outcome: "error", written, reason } };
  const state = isUnsent ? "unsent" : code === "stale" ? "stale" : "failed";
  return { state, outcome: { outcome: "error", written: false, reason } };
}
