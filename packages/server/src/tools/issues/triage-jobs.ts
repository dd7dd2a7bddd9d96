import type { IssueSummary, TriageIssuesInput, TriageIssuesOutput } from "@hubward/core";
import { Failure, isObject } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import type { Attempt, Context, Draft, Plan } from "../../operation.ts";
import { isFatal, reportFailure, runInSeries, type Turn } from "../shared/series.ts";
import type { IssueName } from "./issue.ts";
import { amending } from "./update/amendment.ts";
import { adjustAssignees, adjustLabels } from "./update/members.ts";
import { setState } from "./update/state.ts";

type Entry = TriageIssuesInput["issues"][number];
type Row = Draft<TriageIssuesOutput["items"][number]>;
/** An issue that has something to write, or the outcome of one that has not. */
export type Job = { number: number; plan: Plan<IssueSummary> } | Row;

const triageOne = amending<IssueName & Entry>(({ close, duplicate_of, ...entry }) => [
  adjustLabels(entry.add_labels, entry.remove_labels),
  adjustAssignees(entry.add_assignees, entry.remove_assignees),
  setState({ state: (close ?? duplicate_of) ? "closed" : undefined, state_reason: close, duplicate_of }),
]);

/** One issue's fault does not hold up the others. */
export async function planJob(entry: IssueName & Entry, context: Context): Promise<Job> {
  const number = entry.issue_number;
  const warn = (message: string): void => context.warn(`#${number}: ${message}`);
  // The baseline has a member for each issue that the interrupted attempt set out to write.
  const baseline = context.interrupted?.baseline[number];
  const interrupted = isObject(baseline) ? { baseline } : undefined;
  try {
    const plan = await triageOne(entry, { ...context, warn, interrupted });
    if (plan.unchanged) return { ...plan.unchanged, number, outcome: interrupted ? "updated" : "unchanged" };
    // What needed no write at the time was in no preview.
    return context.interrupted && !interrupted ? { number, outcome: "skipped" } : { number, plan };
  } catch (error) {
    if (!(error instanceof Failure) || isFatal(error)) throw error;
    warn(`left out (${error.code}). ${error.message}`);
    return { number, outcome: "failed", error };
  }
}

/** Whether an interrupted attempt has written any of the issues, in whole or in part. */
export function isBegun(jobs: Job[]): boolean {
  return jobs.some((job) => ("plan" in job ? job.plan.resumes : job.outcome === "updated"));
}

export async function runJobs(jobs: Job[], writer: Writer, attempt: Attempt): Promise<Row[]> {
  const pending = jobs.filter((job) => "plan" in job);
  const { turns, halt, isLate } = await runInSeries(pending, ({ plan }, ownAttempt) => plan.commit(writer, ownAttempt));
  // With nothing known to have landed, the call as a whole has failed.
  const last = [...turns.values()].at(-1)?.failures[0];
  if (last && !isBegun(jobs) && ![...turns.values()].some(({ result }) => result)) throw last.error;
  for (const [{ number }, { failures }] of turns)
    for (const { step, error } of failures) await reportFailure(attempt, `#${number}: ${step}`, error);
  if (halt && isLate) await reportFailure(attempt, "the issues that are skipped", halt);
  return jobs.map((job) => ("plan" in job ? toRow(job.number, turns.get(job)) : job));
}

function toRow(number: number, turn: Turn<Draft<IssueSummary>> | undefined): Row {
  if (!turn) return { number, outcome: "skipped" };
  const error = turn.failures[0]?.error;
  return { ...turn.result, number, outcome: outcomeOf(turn.result !== undefined, error), error };
}

function outcomeOf(hasLanded: boolean, error: Failure | undefined): Row["outcome"] {
  if (error?.code === "outcome_unknown") return "unknown";
  if (!hasLanded) return "failed";
  return error ? "partial" : "updated";
}
