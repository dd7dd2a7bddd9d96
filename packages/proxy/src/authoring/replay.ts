import { READ_PRIVATE } from "@hubward/changes";
import type { AuditDecision, AuditEvent } from "@hubward/core/formats";
import type { Surface } from "../decision/surface.ts";
import type { Policy } from "../policy/policy.ts";
import { type Explanation, explainCall } from "./explain.ts";

export interface Difference extends Pick<AuditDecision, "caller" | "groups" | "tool" | "arguments"> {
  /** Its line in the log. */
  number: number;
  before: string;
  now: Explanation;
}

export interface Replay {
  replayed: number;
  /** Decisions that turned on memory or on the server, and those whose arguments were too large to log. */
  skipped: number;
  differences: Difference[];
}

const BY_POLICY_ALONE = ["tool_hidden", "tool_blocked", "argument_rejected"];

/** The logged calls that `policy` would decide otherwise. */
export async function replayLog(
  policy: Policy,
  surface: Surface,
  events: AsyncIterable<AuditEvent>,
  server?: string,
): Promise<Replay> {
  const replay: Replay = { replayed: 0, skipped: 0, differences: [] };
  for await (const { number, event } of events) {
    if (event.type !== "decision" || event.request !== undefined || (server ?? event.server) !== event.server) continue;
    const { caller, groups, tool, arguments: args, reason } = event;
    const before = {
      allow: "allow",
      review: "review_required",
      refuse: BY_POLICY_ALONE.find((code) => code === event.code),
    }[event.verdict];
    if (before === undefined || args === undefined) {
      replay.skipped += 1;
      continue;
    }
    replay.replayed += 1;
    const now = explainCall(policy, surface, {
      caller,
      groups,
      tool,
      arguments: args,
      has_read_private: reason.includes(READ_PRIVATE),
    });
    if (now.outcome !== before) replay.differences.push({ number, caller, groups, tool, arguments: args, before, now });
  }
  return replay;
}
