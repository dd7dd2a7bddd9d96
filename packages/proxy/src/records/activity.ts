import type { Audit } from "@hubward/changes";
import type { AuditEvent, AuditOutcome } from "@hubward/core/formats";

export const RESULTS = [
  "allowed",
  "failed",
  "refused",
  "observed",
  "review",
  "approved",
  "denied",
  "withdrawn",
  "expired",
  "changed",
] as const;

/** What came of an event, in a word. `observed` would have been stopped, but for observe mode. */
export type Result = (typeof RESULTS)[number];

type Subject = Exclude<AuditEvent["event"], AuditOutcome>;

/** An event with its outcome, as a person reads the log. */
export interface Activity extends Pick<AuditEvent, "number" | "time"> {
  result: Result;
  event: Subject;
  outcome?: AuditOutcome;
}

export interface ActivityFilter {
  limit: number;
  caller?: string;
  tool?: string;
  result?: string;
  /** Found anywhere in the event, in any case. */
  search?: string;
  /** The most lines to look through. */
  depth?: number;
}

/** The newest events that pass the filter, newest first. */
export async function recentActivity(audit: Audit, filter: ActivityFilter): Promise<Activity[]> {
  const found: Activity[] = [];
  const outcomes = new Map<number, AuditOutcome>();
  let left = filter.depth ?? Infinity;
  for await (const { number, time, event } of audit.events("newest first")) {
    if (found.length >= filter.limit || left-- <= 0) break;
    if (event.type === "outcome") {
      outcomes.set(event.decision, event);
      continue;
    }
    const outcome = outcomes.get(number);
    outcomes.delete(number);
    const activity = { number, time, result: resultOf(event, outcome), event, outcome };
    if (passes(activity, filter)) found.push(activity);
  }
  return found;
}

function resultOf(event: Subject, outcome: AuditOutcome | undefined): Result {
  if (event.type === "change") return "changed";
  if (event.type === "review") return event.verdict;
  if (!event.dispatched) return event.verdict === "review" ? "review" : "refused";
  if (event.verdict !== "allow" && event.reviewer === undefined) return "observed";
  return outcome && outcome.outcome !== "ok" ? "failed" : "allowed";
}

function passes({ event, result }: Activity, filter: ActivityFilter): boolean {
  const call = event.type === "change" ? undefined : event;
  return (
    (!filter.result || filter.result === result) &&
    (!filter.caller || filter.caller === call?.caller) &&
    (!filter.tool || filter.tool === call?.tool) &&
    (!filter.search || JSON.stringify(Object.values(event)).toLowerCase().includes(filter.search.toLowerCase()))
  );
}
