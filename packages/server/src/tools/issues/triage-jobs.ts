import type { IssueSummary, TriageIssuesInput, TriageIssuesOutput } from "@hubward/core";
import { Failure, type FailureCode, isObject } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import type { Attempt, Context, Draft, Plan } from "../../operation.ts";
import type { IssueName } from "./issue.ts";
import { amending } from "./update/amendment.ts";
import { adjustAssignees, adjustLabels } from "./update/members.ts";
import { setState } from "./update/state.ts";

type Entry = TriageIssuesInput["issues"][number];
type Row = Draft<TriageIssuesOutput["items"][number]>;
/** An issue that has something to write, or the outcome of one that has not. */
export type Job = { number: number; plan: Plan<IssueSummary> } | Row;

/** After these the next issue would fare no better, and pressing on can get the token blocked. */
const FATAL: FailureCode[] = ["rate_limited", "unauthenticated", "unavailable", "outcome_unknown"];

const triageOne = amending<IssueName & Entry>(({ close, duplicate_of, ...entry }) => [
  adjustLabels(entry.add_labels, entry.remove_labels),
  adjustAssignees(entry.add_assignees, entry.remove_assignees),
  setState({ state: (close ?? duplicate_of) ? "closed" : undefined, state_reason: close, duplicate_of }),
]);

/** One issue's fault does not hold up the others. */
export async function jobFor(entry: IssueName & Entry, context: Context): Promise<Job> {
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
    if (!(error instanceof Failure) || FATAL.includes(error.code)) throw error;
    warn(`left out (${error.code}). ${error.message}`);
    return { number, outcome: "failed", error };
  }
}

/** Whether an interrupted attempt has written any of the issues, in whole or in part. */
export function isBegun(jobs: Job[]): boolean {
  return jobs.some((job) => ("plan" in job ? job.plan.resumes : job.outcome === "updated"));
}

/** GitHub asks that writes are not sent side by side. */
export async function runInSeries(jobs: Job[], writer: Writer, attempt: Attempt): Promise<Row[]> {
  const rows: Row[] = [];
  const failures: Failure[] = [];
  let hasLanded = isBegun(jobs);
  const note = (error: unknown): never => {
    if (error instanceof Failure) failures.push(error);
    throw error;
  };
  for (const job of jobs) {
    const { number } = job;
    if (!("plan" in job) || failures.some(({ code }) => FATAL.includes(code))) {
      rows.push("plan" in job ? { number, outcome: "skipped" } : job);
      continue;
    }
    const known = failures.length;
    const noting: Attempt = (step, run) => attempt(`#${number}: ${step}`, () => run().catch(note));
    const issue = await noting("update", () => job.plan.commit(writer, noting));
    hasLanded ||= issue !== undefined;
    const error = failures[known];
    rows.push({ ...issue, number, outcome: outcomeOf(issue !== undefined, error), error });
  }
  // With nothing known to have landed, the call as a whole has failed.
  const last = failures.at(-1);
  if (last && !hasLanded) throw last;
  return rows;
}

function outcomeOf(hasLanded: boolean, error: Failure | undefined): Row["outcome"] {
  if (error?.code === "outcome_unknown") return "unknown";
  if (!hasLanded) return "failed";
  return error ? "partial" : "updated";
}
