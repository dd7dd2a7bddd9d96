import type { ActionsRunTriggerCancelWorkflowRunOutput as Outcome } from "@hubward/core";
import { Failure, invalidArguments, resource } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import type { Context, Handler, Plan } from "../../operation.ts";
import { ifExists } from "../shared/found.ts";
import { cannotTell, landed, readViewer } from "../shared/recovery.ts";
import { dispatchWorkflow } from "./dispatch.ts";
import { jobsOf, hasFailed } from "./job.ts";
import { type RawRun, urisOf } from "./run.ts";

const RUN = "GET /repos/{owner}/{repo}/actions/runs/{run_id}";

export const actionsRunTrigger: Handler<"actions_run_trigger"> = {
  run_workflow: dispatchWorkflow,

  async rerun_workflow_run({ owner, repo, run_id }, context) {
    const name = { owner, repo, run_id };
    const run = await context.github.rest(RUN, name);
    if (await isRerun(run, context)) return landed(outcomeOf(run));
    checkRerun(run, context.warn);
    return {
      ...actingOn(run, (writer) => writer.rest("POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun", name)),
      summary: `Re-run all jobs of workflow run ${run_id}`,
      change: { before: { conclusion: run.conclusion }, after: { status: "queued" } },
    };
  },

  async rerun_failed_jobs({ owner, repo, run_id }, context) {
    const { github, warn } = context;
    const name = { owner, repo, run_id };
    const [run, jobs] = await Promise.all([github.rest(RUN, name), jobsOf(github, name)]);
    if (await isRerun(run, context)) return landed(outcomeOf(run));
    checkRerun(run, warn);
    const again = jobs.filter((job) => hasFailed(job) || job.conclusion === "cancelled").map((job) => job.name);
    if (again.length === 0) throw refusal(run, "has no failed jobs", "`rerun_workflow_run` runs all its jobs again.");
    return {
      ...actingOn(run, (writer) =>
        writer.rest("POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs", name),
      ),
      summary: `Re-run the failed jobs of workflow run ${run_id}, and those that depend on them`,
      change: { before: { conclusion: run.conclusion }, after: { status: "queued", jobs: again } },
    };
  },

  async rerun_job({ owner, repo, job_id, run_id }, context) {
    const { github, warn } = context;
    const name = { owner, repo, job_id };
    const job = await github.rest("GET /repos/{owner}/{repo}/actions/jobs/{job_id}", name);
    if (run_id !== undefined && run_id !== job.run_id)
      throw invalidArguments(`Job ${job_id} is of workflow run ${job.run_id}, not ${run_id}`);
    const run = await github.rest(RUN, { owner, repo, run_id: job.run_id });
    if (await isRerun(run, context)) return landed(outcomeOf(run));
    checkRerun(run, warn);
    if (job.run_attempt !== run.run_attempt)
      throw refusal(run, "has been run again since that job", "`diagnose_ci` gives the ids of its latest jobs.");
    return {
      ...actingOn(run, (writer) => writer.rest("POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun", name)),
      summary: `Re-run job ${job_id} of workflow run ${run.id}, and those that depend on it`,
      change: { before: { conclusion: job.conclusion }, after: { status: "queued", jobs: [job.name] } },
    };
  },

  async cancel_workflow_run({ owner, repo, run_id }, { github }) {
    const name = { owner, repo, run_id };
    const run = await github.rest(RUN, name);
    const isCancelled = run.conclusion === "cancelled";
    if (run.status === "completed" && !isCancelled) throw refusal(run, "has finished", "There is nothing to cancel.");
    return {
      ...actingOn(run, (writer) => writer.rest("POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel", name)),
      summary: `Cancel workflow run ${run_id}`,
      change: { before: { status: run.status }, after: { conclusion: "cancelled" } },
      unchanged: isCancelled ? outcomeOf(run) : undefined,
    };
  },

  async delete_workflow_run_logs({ owner, repo, run_id }, { github, interrupted }) {
    const name = { owner, repo, run_id };
    const run = await github.rest(RUN, name);
    if (interrupted && !(await ifExists(github.locate(`${RUN}/logs`, name)))) return landed(outcomeOf(run));
    return {
      ...actingOn(run, (writer) => writer.rest("DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs", name)),
      summary: `Delete all logs of workflow run ${run_id}, for good`,
      change: { after: { logs: "deleted" } },
    };
  },
};

/** What the plans for an existing run share. GitHub's reply to each of these writes is empty. */
function actingOn(run: RawRun, send: (writer: Writer) => Promise<unknown>): Omit<Plan<Outcome>, "summary" | "change"> {
  const { id, path, display_title, event, head_branch, head_sha, actor, html_url, run_attempt = 1 } = run;
  return {
    target: { id, path, title: display_title, event, head_branch, head_sha, user: actor?.login, html_url },
    pins: { [resource.inRepository("runs", id)]: { run_attempt } },
    baseline: { run_attempt },
    commit: (writer) => send(writer).then(() => outcomeOf(run)),
  };
}

function outcomeOf(run: RawRun): Outcome {
  return { run_id: run.id, html_url: run.html_url, ...urisOf(run) };
}

/** Whether an interrupted re-run has begun: the run's next attempt is there, and is the caller's. */
async function isRerun(
  { run_attempt = 1, triggering_actor }: RawRun,
  { github, interrupted }: Context,
): Promise<boolean> {
  const since = interrupted ? run_attempt - Number(interrupted.baseline.run_attempt) : 0;
  if (since > 1) throw cannotTell("the run has been started again several times since");
  return since === 1 && triggering_actor?.login === (await readViewer(github));
}

function checkRerun(run: RawRun, warn: (message: string) => void): void {
  if (run.status !== "completed") throw refusal(run, "has not finished", "Wait for it, or cancel it first.");
  // A deleted fork leaves `head_repository` null, whatever the description says.
  if (run.head_repository?.id !== run.repository.id) warn("This runs code from a fork.");
}

function refusal({ id }: RawRun, why: string, hint: string): Failure {
  return new Failure("conflict", `Workflow run ${id} ${why}.`, { hint });
}
