import type { WorkflowJob } from "@hubward/core";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";
import { allPages } from "../shared/lists.ts";
import type { RunName } from "./run.ts";

export type RawJob = Schemas["job"];

export function toJob(job: RawJob): Draft<WorkflowJob> {
  return {
    ...job,
    duration_seconds: secondsBetween(job.started_at, job.completed_at),
    steps: job.steps?.map((step) => ({
      ...step,
      duration_seconds: secondsBetween(step.started_at, step.completed_at),
    })),
  };
}

/** Never negative: GitHub can date the end of a skipped job before its start. */
export function secondsBetween(start: string | null | undefined, end: string | null | undefined): number | undefined {
  return start && end ? Math.max(Math.round((Date.parse(end) - Date.parse(start)) / 1000), 0) : undefined;
}

/** The jobs of a run's latest attempt. A matrix can fill several pages. */
export function jobsOf(github: Reader, { owner, repo, run_id }: RunName): Promise<RawJob[]> {
  const params = { owner, repo, run_id, filter: "latest" } as const;
  return allPages(
    (page) => github.page("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", params, page),
    ({ jobs }) => jobs,
  );
}

export function hasFailed({ conclusion }: { conclusion: string | null }): boolean {
  return conclusion === "failure" || conclusion === "timed_out";
}

/** One failure cancels the rest of a matrix, so what was cancelled counts only when nothing failed, as on a timeout. */
export function toBlame<Part extends { conclusion: string | null }>(parts: Part[]): Part[] {
  const failed = parts.filter(hasFailed);
  return failed.length > 0 ? failed : parts.filter(({ conclusion }) => conclusion === "cancelled");
}
