import { placeOf } from "@hubward/changes";
import { catalogue } from "@hubward/core";
import type { AuditDecision, AuditEvent, AuditOutcome } from "@hubward/core/formats";
import { isObject, type JsonObject, type NamedCall, operationOf } from "@hubward/core/internal";
import { formatPlace, isWrite, join, type Report, reportWrite, type Result } from "./results.ts";

type Subject = Exclude<AuditEvent["event"], AuditOutcome>;

/** An event with its latest outcome, as a person reads the log. */
export interface Activity extends Pick<AuditEvent, "number" | "time">, Report {
  /** Who made the call, or the change. */
  caller: string;
  server?: string;
  tool?: string;
  effect?: string;
  repository?: string;
  /** `#7`, a branch, or `BRANCH:PATH`. */
  target?: string;
  /** The repository and the target together. */
  place: string;
  code?: string;
  rule?: string;
  reviewer?: string;
  /** The change set that it belongs to, by its own id or that of its approval. */
  change_set?: string;
  event: Subject;
  outcome?: AuditOutcome;
}

type Details = Omit<Activity, "number" | "time" | "place" | "event" | "outcome">;

export function toActivity({ number, time }: AuditEvent, event: Subject, outcome?: AuditOutcome): Activity {
  const details = detailsOf(event, outcome);
  return { number, time, ...details, place: formatPlace(details), event, outcome };
}

/** The steps of a set that was passed on whole, as in observe mode. Those of any other have lines of their own. */
export function stepsIn({ tool, arguments: args }: AuditDecision): NamedCall[] {
  if (tool !== "apply_changes" || !Array.isArray(args?.steps)) return [];
  const steps = args.steps.filter(isObject);
  return steps.map((step) => ({ name: String(step.tool), arguments: isObject(step.arguments) ? step.arguments : {} }));
}

/** Whether the call is a change set, and so stands for writes that may have lines of their own. */
export function isChangeSet({ tool, arguments: args = {} }: Pick<AuditDecision, "tool" | "arguments">): boolean {
  return Boolean(catalogue.get(tool)?.composed) || entriesIn(tool, args).length > 1;
}

/** The writes that a batch lists, as `triage_issues` does. */
function entriesIn(tool: string, args: JsonObject = {}): JsonObject[] {
  const known = catalogue.get(tool);
  const entries = args[(known && operationOf(known, args).batch) ?? ""];
  return Array.isArray(entries) ? entries.filter(isObject) : [];
}

/** The result of an event if it were a read. For a write that was sent, it says how the policy and the server took it. */
export function categoryOf(event: Subject, outcome: AuditOutcome | undefined): Result {
  if (event.type === "change") return "changed";
  if (event.type === "review") return event.verdict;
  if (!event.dispatched && event.code === "preview") return "previewed";
  if (!event.dispatched) return event.verdict === "review" ? "review" : "refused";
  if (event.verdict !== "allow" && event.reviewer === undefined) return "observed";
  return outcome && outcome.outcome !== "ok" ? "failed" : "allowed";
}

function detailsOf(event: Subject, outcome: AuditOutcome | undefined): Details {
  const category = categoryOf(event, outcome);
  const plain: Report = { result: category, explanation: event.reason ?? "" };
  if (event.type === "change") return { ...plain, caller: event.by };
  const { caller, server, tool, repository, target } = event;
  const call = { caller, server, tool, repository, target, reviewer: event.reviewer || undefined };
  if (event.type === "review") {
    const explanation = join(event.reason, event.awaiting && `It still needs ${event.awaiting}.`);
    return { ...plain, explanation, ...call, change_set: event.approval };
  }

  const report = event.dispatched && isWrite(event.effect) ? reportWrite(outcome) : plain;
  const observed = category === "observed" && join("Observe mode let it through.", event.reason);
  const numbers = entriesIn(tool, event.arguments).flatMap(({ issue_number }) =>
    typeof issue_number === "number" ? `#${issue_number}` : [],
  );
  return {
    ...report,
    ...(observed && { explanation: report === plain ? observed : join(report.explanation, observed) }),
    ...(report === plain && category === "failed" && { explanation: outcome?.reason || "It ended in an error." }),
    ...call,
    effect: event.effect,
    ...(repository === undefined && target === undefined && placeInArguments(event)),
    ...(numbers.length > 0 && { target: numbers.join(" ") }),
    code: outcome?.code ?? event.code,
    rule: event.rule,
    change_set: event.change_set ?? outcome?.change_set,
  };
}

/** What is known of each such step. Only its set has a result. */
export function stepsOf({ event, ...set }: Activity): Activity[] {
  if (event.type !== "decision") return [];
  return stepsIn(event).map(({ name: tool, arguments: args }) => {
    const step = { ...event, tool, arguments: args };
    return { ...set, tool, place: formatPlace(placeInArguments(step)), link: undefined, event: step };
  });
}

/** Lines of earlier releases name their repository only there. */
function placeInArguments({ tool, arguments: args }: AuditDecision): Pick<Activity, "repository" | "target"> {
  const known = catalogue.get(tool);
  return known && args ? placeOf(known, args) : {};
}
