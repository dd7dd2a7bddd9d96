import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Context } from "../../operation.ts";
import { jobsOf, type RawJob } from "../actions/job.ts";
import type { RawRun } from "../actions/run.ts";
import { ifAvailable } from "../shared/found.ts";
import { allPages } from "../shared/lists.ts";

export const CHECK_RUNS = "GET /repos/{owner}/{repo}/commits/{ref}/check-runs";

/** `ref` is a full SHA. */
export type CommitName = RepositoryName & { ref: string };

/** CI reports on a commit in two ways. They need different permissions, and one that cannot be read is absent. */
export interface Reports {
  statuses?: Schemas["simple-commit-status"][];
  checkRuns?: CheckReport[];
  /** The check runs are only the jobs of Actions, so those of other apps are missing. */
  isActionsOnly?: boolean;
}

/** What a check run and a job of Actions both tell. A job has the id of its check run. */
export type CheckReport = Pick<
  Schemas["check-run"],
  "id" | "name" | "status" | "conclusion" | "html_url" | "started_at" | "completed_at"
> &
  Partial<Pick<Schemas["check-run"], "details_url" | "check_suite" | "output">>;

export async function reportsOn(commit: CommitName, context: Context): Promise<Reports> {
  const { github, warn } = context;
  const [statuses, checks] = await Promise.all([
    ifAvailable(
      "Commit statuses",
      allPages(
        (page) => github.page("GET /repos/{owner}/{repo}/commits/{ref}/status", commit, page),
        (data) => data.statuses,
      ),
      warn,
    ),
    ifAvailable(
      "Check runs",
      allPages(
        (page) => github.page(CHECK_RUNS, commit, page),
        (data) => data.check_runs,
      ).then(
        (checkRuns): Reports => ({ checkRuns }),
        async (error: unknown) => ({ checkRuns: await readJobsInstead(error, commit, context), isActionsOnly: true }),
      ),
      warn,
    ),
  ]);
  return { statuses, ...checks };
}

/** For `catch` on reading check runs, which no fine-grained token may do. */
export async function readJobsInstead(
  error: unknown,
  commit: CommitName,
  { github, warn }: Context,
): Promise<CheckReport[]> {
  if (!(error instanceof Failure && error.code === "forbidden" && /not accessible by/i.test(error.message)))
    throw error;
  const { latest } = await workflowRunsOn(commit, github);
  const jobs = await Promise.all(
    latest.map(async (run) => toReports(run, await jobsOf(github, { ...commit, run_id: run.id }))),
  );
  warn("This token cannot read check runs, so these are the jobs of Actions. Other apps' checks are not shown.");
  return jobs.flat();
}

/** A run that waits to start, or whose file is invalid, has no jobs, and then stands for them. */
function toReports({ id, name, status, conclusion, html_url, check_suite_id }: RawRun, jobs: RawJob[]): CheckReport[] {
  const check_suite = check_suite_id === undefined ? null : { id: check_suite_id };
  if (jobs.length > 0 || conclusion === "success" || conclusion === "skipped")
    return jobs.map((job) => ({ ...job, check_suite }));
  const state =
    status === "completed"
      ? ({ status, conclusion: "failure" } as const)
      : ({ status: "queued", conclusion: null } as const);
  return [{ id, name: name ?? "workflow", ...state, html_url, check_suite, started_at: null, completed_at: null }];
}

/** A later run of a workflow for the same event replaces an earlier one, though GitHub still lists that one's checks. */
export async function workflowRunsOn(
  { owner, repo, ref }: CommitName,
  github: Reader,
): Promise<{ latest: RawRun[]; replaced: RawRun[] }> {
  const newestFirst = await allPages(
    (page) => github.page("GET /repos/{owner}/{repo}/actions/runs", { owner, repo, head_sha: ref }, page),
    (data) => data.workflow_runs,
  );
  const isLatest = (run: RawRun): boolean =>
    run === newestFirst.find(({ workflow_id, event }) => workflow_id === run.workflow_id && event === run.event);
  return { latest: newestFirst.filter(isLatest), replaced: newestFirst.filter((run) => !isLatest(run)) };
}
