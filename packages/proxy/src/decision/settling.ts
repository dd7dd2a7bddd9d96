import { describeRead, readThatShows, type SettlingRead } from "@hubward/changes";
import { operationOf } from "@hubward/core/internal";
import type { Rule } from "../policy/policy.ts";
import { type ObservedVersion, subjectsOf } from "./bindings.ts";
import type { Call } from "./call.ts";

/** The reads that show a write's effect. Only a binding can say what another server's tool acts on. */
export function readsThatSettle(rule: Rule, call: Call): SettlingRead[] {
  const settledBy = call.github && operationOf(call.github, call.facts).settledBy;
  if (call.github && settledBy) return [readThatShows(call.github, call.facts, settledBy)];
  const { read_first: binding } = rule;
  if (typeof binding !== "object") return [];
  return (subjectsOf(call, rule) ?? []).map(({ key }) => ({ tool: binding.tool, subject: key }));
}

export function describeReads(call: Call, versions: ObservedVersion[]): SettlingRead[] {
  const bound = versions.map(({ key }) => ({ tool: call.name, subject: key }));
  return call.github ? [describeRead(call.github, call.facts), ...bound] : bound;
}
