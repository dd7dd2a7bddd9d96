import type { Inverse } from "@hubward/changes";
import type { TriageIssuesOutput } from "@hubward/core";
import { Failure, invalidArguments, type JsonObject, resource } from "@hubward/core/internal";
import type { Draft, Handler } from "../../operation.ts";
import { warnOfNewLabels } from "../labels/label.ts";
import { fingerprint } from "../shared/changes.ts";
import { undoing } from "../shared/reversal.ts";
import { isBegun, type Job, planJob, runJobs } from "./triage-jobs.ts";

type Pending = Extract<Job, { plan: object }>;

export const triageIssues: Handler<"triage_issues"> = async ({ owner, repo, issues }, context) => {
  const numbers = issues.map(({ issue_number }) => issue_number);
  const twice = numbers.find((number, index) => numbers.indexOf(number) < index);
  if (twice) throw invalidArguments(`#${twice} is in \`issues\` twice`);
  const labels = issues.flatMap(({ add_labels = [] }) => add_labels);
  const [jobs, newLabelsStay] = await Promise.all([
    Promise.all(issues.map((entry) => planJob({ owner, repo, ...entry }, context))),
    warnOfNewLabels({ owner, repo }, labels, context),
  ]);

  const pending = jobs.filter((job) => "plan" in job);
  const settled = jobs.filter((job) => "outcome" in job);
  const errors = settled.map(({ error }) => error).filter((error) => error instanceof Failure);
  if (errors.length === jobs.length) throw errors[0];
  return {
    summary: `Triage ${pending.length} ${pending.length === 1 ? "issue" : "issues"}`,
    related: pending.map(({ number, plan }) => ({ number, title: plan.target?.title, user: plan.target?.user })),
    change: { before: changesOf(pending, "before"), after: changesOf(pending, "after") },
    pins: Object.fromEntries(pending.map(pinOf)),
    baseline: Object.fromEntries(pending.map(({ number, plan }) => [number, plan.baseline])),
    resumes: isBegun(jobs),
    unchanged: pending.length === 0 ? { items: settled } : undefined,
    ...undoing<TriageIssuesOutput>(context, (result) => pending.flatMap((job) => inversesOf(job, result?.items))),
    undoLeaves: newLabelsStay ?? pending.find(({ plan }) => plan.undoLeaves)?.plan.undoLeaves,
    commit: async (writer, attempt) => ({ items: await runJobs(jobs, writer, attempt) }),
  };
};

/** An issue that was surely not written has nothing to take back. */
function inversesOf({ number, plan }: Pending, rows: Draft<TriageIssuesOutput>["items"] = []): Inverse[] {
  const outcome = rows.find((row) => row.number === number)?.outcome;
  return outcome === "failed" || outcome === "skipped" ? [] : (plan.undo ?? []);
}

function pinOf({ number, plan }: Pending): [string, { triage: string }] {
  const name = resource.issue(number);
  return [name, { triage: fingerprint(plan.pins?.[name]) }];
}

/** One side of all the changes, with members such as `#7 labels`. */
function changesOf(pending: Pending[], side: "before" | "after"): JsonObject {
  const members = pending.flatMap(({ number, plan }) =>
    Object.entries(plan.change[side] ?? {}).map(([name, value]) => [`#${number} ${name}`, value] as const),
  );
  return Object.fromEntries(members);
}
