import { type Ending, linkIn, unwritten } from "@hubward/changes";
import { META, redact } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { errorOf, memberAt, textOf, valueOf } from "../decision/answer.ts";
import type { Call } from "../decision/call.ts";
import { isChangeSet } from "../records/activity.ts";

const MAX_REASON = 500;

/** How another server words a failure between itself and its API, after which a write may have landed. */
const BROKEN_OFF =
  /\b(?:EOF|EPIPE|ECONN\w+|(?<![#\w/.-])50[0234](?![\w/-])|outcome_unknown)\b|connection (?:reset|closed|lost|aborted)|broken pipe|socket hang up|timed? ?out|deadline exceeded|bad gateway|unavailable|internal (?:server )?error|network error|fetch failed|"internal"/i;

const NOT_WRITTEN: Record<string, [Ending["state"], string]> = {
  preview: ["unsent", "A dry run writes nothing."],
  declined: ["failed", "The user declined."],
  cancelled: ["unsent", "The user closed the question without answering."],
  unchanged: ["applied", "It was as wanted already."],
};

/** What a server's answer says of the call that it answers. `isOwn` is for a failure that the proxy gives in its place. */
export function endingOf(call: Call, answer: CallToolResult, isOwn: boolean): Ending {
  if (answer.isError) return failureEnding(call, answer, isOwn);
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

/** The id of a set that the server has run itself. If it shares the log, the lines of the steps have that id. */
export function changeSetIn(call: Call, answer: CallToolResult): string | undefined {
  if (!call.isHubward || !isChangeSet({ tool: call.name, arguments: call.args })) return undefined;
  const id = memberAt(answer.isError ? errorOf(answer) : valueOf(answer), "change_set");
  return typeof id === "string" ? id.slice(0, 64) : undefined;
}

export function hasBrokenOff(message: string): boolean {
  return BROKEN_OFF.test(message);
}

export function cannotUndo(server: string): string {
  return `Only Hubward's own writes can be undone, and this one is made by ${server}.`;
}

function failureEnding(call: Call, answer: CallToolResult, isOwn: boolean): Ending {
  // Only a Hubward server's codes, and the proxy's own, are known to mean what they mean here.
  const { code, message, written, running } = (call.isHubward || isOwn ? errorOf(answer) : undefined) ?? {};
  const text = typeof message === "string" ? message : textOf(answer);
  const isHeldAtGate = code === "confirmation_required" || code === "review_required" || running === true;
  const state = isHeldAtGate ? "unsent" : unwritten(code);
  const reason = redact(text).slice(0, MAX_REASON);
  if (call.effect === "read") return { state, outcome: { outcome: "error", reason } };
  if (call.writes && (typeof code === "string" ? code === "outcome_unknown" : hasBrokenOff(text)))
    return { state: "applying", outcome: { outcome: "unknown", reason } };
  if (written === true) return { state: "partial", outcome: { outcome: "error", written, reason } };
  return { state, outcome: { outcome: "error", written: false, reason } };
}
