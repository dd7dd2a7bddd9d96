import type { RepositoryName } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { jobsOf } from "./job.ts";

/** The version of a job's log, or of a run's logs. A log grows until its job has ended, and has none till then. */
export async function readLogVersion(
  { owner, repo, job_id, run_id }: RepositoryName & { job_id?: number; run_id?: number },
  { github }: Context,
): Promise<number[] | undefined> {
  const jobs = [
    ...(job_id ? [await github.rest("GET /repos/{owner}/{repo}/actions/jobs/{job_id}", { owner, repo, job_id })] : []),
    ...(run_id ? await jobsOf(github, { owner, repo, run_id }) : []),
  ];
  return jobs.every(({ status }) => status === "completed") ? jobs.map(({ id }) => id) : undefined;
}
