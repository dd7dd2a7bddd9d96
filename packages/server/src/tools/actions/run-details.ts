import type { WorkflowRunDetails } from "@hubward/core";
import type { Read } from "../../operation.ts";
import { jobsOf, secondsBetween, toJob } from "./job.ts";
import { readRun, type RunName } from "./run.ts";

/** What `actions://{owner}/{repo}/runs/{run_id}/details` holds. */
export const readRunDetails: Read<RunName, WorkflowRunDetails> = async (name, context) => {
  const [run, jobs] = await Promise.all([readRun(name, context), jobsOf(context.github, name)]);
  // GitHub gives a run no end of its own.
  const end = jobs
    .flatMap(({ completed_at }) => completed_at ?? [])
    .toSorted()
    .at(-1);
  return {
    ...run,
    duration_seconds: run.status === "completed" ? secondsBetween(run.run_started_at, end) : undefined,
    jobs: jobs.map(toJob),
  };
};
