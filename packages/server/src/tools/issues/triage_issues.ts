import {
  Failure,
  type FailureCode,
  invalidArguments,
  type IssueSummary,
  type JsonObject,
  type TriageIssuesInput,
  type TriageIssuesOutput,
} from "@hubward/core";
import type { Writer } from "@hubward/github";
import type { Attempt, Context, Draft, Handler, Plan } from "../../operation.ts";
import { warnOfNewLabels } from "../labels/label.ts";
import { fingerprint } from "../shared/changes.ts";
import type { IssueName } from "./issue.ts";
import { amending } from "./update/amendment.ts";
import { adjustAssignees, adjustLabels } from "./update/members.ts";
import { setState } from "./update/state.ts";

type Entry = TriageIssuesInput["issues"][number];
type Row = Draft<TriageIssuesOutput["items"][number]>;
/** An issue that has something to write, or the outcome of one that has not. */
type Job = { number: number; plan: Plan<IssueSummary> } | Row;

/** After these the next issue would fare no better, and pressing on can get the token blocked. */
const FATAL: FailureCode[] = ["rate_limited", "unauthenticated", "unavailable", "outcome_unknown"];

export const triageIssues: Handler<"triage_issues"> = async ({ owner, repo, issues }, context) => {
  const twice = issues.find(
    (entry, index) => issues.findIndex((other) => other.issue_number === entry.issue_number) < index,
  );
  if (twice) throw invalidArguments(`#${twice.issue_number} is in \`issues\` twice`);
  const [jobs] = await Promise.all([
    Promise.all(issues.map((entry) => jobFor({ owner, repo, ...entry }, context))),
    warnOfNewLabels(
      { owner, repo },
      issues.flatMap(({ add_labels = [] }) => add_labels),
      context,
    ),
  ]);
  const [firstError, ...errors] = jobs.flatMap((job) =>
    "error" in job && job.error instanceof Failure ? job.error : [],
  );
  if (firstError && errors.length === jobs.length - 1) throw firstError;
  const pending = jobs.filter((job) => "plan" in job);
  const byIssue = (side: "before" | "after"): JsonObject =>
    Object.fromEntries(
      pending.flatMap(({ number, plan }) =>
        Object.entries(plan.change[side] ?? {}).map(([name, value]) => [`#${number} ${name}`, value]),
      ),
    );
  return {
    summary: `Triage ${pending.length} ${pending.length === 1 ? "issue" : "issues"}`,
    related: pending.flatMap(({ plan }) =>
      plan.target ? { ...plan.target, state: undefined, html_url: undefined } : [],
    ),
    change: { before: byIssue("before"), after: byIssue("after") },
    pins: Object.fromEntries(pending.map(({ number, plan }) => [`#${number}`, fingerprint(plan.pins)])),
    unchanged: pending.length === 0 ? { items: jobs.filter((job) => "outcome" in job) } : undefined,
    commit: async (writer, attempt) => ({ items: await runInSeries(jobs, writer, attempt) }),
  };
};

const triageOne = amending<IssueName & Entry>(({ close, duplicate_of, ...entry }) => [
  adjustLabels(entry.add_labels, entry.remove_labels),
  adjustAssignees(entry.add_assignees, entry.remove_assignees),
  setState({ state: (close ?? duplicate_of) ? "closed" : undefined, state_reason: close, duplicate_of }),
]);

async function jobFor(entry: IssueName & Entry, context: Context): Promise<Job> {
  const number = entry.issue_number;
  const warn = (message: string): void => context.warn(`#${number}: ${message}`);
  try {
    const plan = await triageOne(entry, { ...context, warn });
    return plan.unchanged ? { ...plan.unchanged, number, outcome: "unchanged" } : { number, plan };
  } catch (error) {
    if (!(error instanceof Failure) || FATAL.includes(error.code)) throw error;
    warn(`left out (${error.code}). ${error.message}`);
    return { number, outcome: "failed", error };
  }
}

/** GitHub asks that writes are not sent side by side. */
async function runInSeries(jobs: Job[], writer: Writer, attempt: Attempt): Promise<Row[]> {
  const rows: Row[] = [];
  const failures: Failure[] = [];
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
    const error = failures[known];
    const outcome = error?.code === "outcome_unknown" ? "unknown" : !issue ? "failed" : error ? "partial" : "updated";
    rows.push({ ...issue, number, outcome, error });
  }
  // With nothing known to have landed, the call as a whole has failed.
  const last = failures.at(-1);
  if (last && !rows.some(({ state, outcome }) => state && outcome !== "unchanged")) throw last;
  return rows;
}
