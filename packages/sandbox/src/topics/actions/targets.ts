import { entityOf, type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import { type Job, type Run, runsOf } from "./run.ts";
import { findWorkflow, type Workflow } from "./workflow.ts";

export function workflowOf(call: RepositoryCall<"workflow_id">): Workflow {
  return found(findWorkflow(call.world, repositoryOf(call), call.params.workflow_id));
}

export function runOf(call: RepositoryCall<"run_id">): Run {
  return entityOf<Run>(call, "WorkflowRun", call.params.run_id);
}

/** A job goes by the id of its check run. */
export function jobOf(call: RepositoryCall<"job_id">): Job {
  const jobs = runsOf(repositoryOf(call)).flatMap((run) => run.jobs);
  return found(jobs.find(({ check }) => check.id === Number(call.params.job_id)));
}
