import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { counted, pageOf } from "../../rest/paging.ts";
import { accepted, created, type JsonReply, noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema } from "../../rest/route.ts";
import { entityOf, repositoryOf } from "../../rest/targets.ts";
import { enterpriseVersion } from "../../world/edition.ts";
import { sameName } from "../../world/lists.ts";
import { cancelRun, dispatch, rerun } from "./control.ts";
import { renderArtifact, renderJob, renderRun, renderUsage, renderWorkflow } from "./render.ts";
import { type Artifact, latestJobs, type Run, runsOf, stateOf } from "./run.ts";
import { jobOf, runOf, workflowOf } from "./targets.ts";
import { workflowsOf } from "./workflow.ts";

const MAX_FILTERED_RUNS = 1000;

const Dispatch = z.object({
  ref: z.string(),
  inputs: z.record(z.string(), z.unknown()).default({}),
  return_run_details: z.boolean().optional(),
});

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/actions/workflows", (call) => {
    const workflows = workflowsOf(call.world, repositoryOf(call));
    return counted(call, workflows, (items) => ({ workflows: items.map((item) => renderWorkflow(item, call)) }));
  }),

  route("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}", (call) =>
    ok(renderWorkflow(workflowOf(call), call)),
  ),

  route("POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches", (call) => {
    const { ref, inputs, return_run_details } = bodyOf(call, Dispatch);
    const { id, url, html_url } = renderRun(dispatch(call, workflowOf(call), ref, inputs), call);
    return return_run_details && !enterpriseVersion(call.world)
      ? ok({ workflow_run_id: id, run_url: url, html_url })
      : noContent();
  }),

  route("GET /repos/{owner}/{repo}/actions/runs", (call) => listRuns(call, runsOf(repositoryOf(call)))),

  route("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs", (call) => {
    const workflow = workflowOf(call);
    return listRuns(
      call,
      runsOf(workflow.repository).filter((run) => run.workflow === workflow),
    );
  }),

  route("GET /repos/{owner}/{repo}/actions/runs/{run_id}", (call) => ok(renderRun(runOf(call), call))),

  route("GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing", (call) => ok(renderUsage(runOf(call)))),

  route("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", (call) => {
    const jobs = call.query.filter === "all" ? runOf(call).jobs : latestJobs(runOf(call));
    return counted(call, jobs, (items) => ({ jobs: items.map((job) => renderJob(job, call)) }));
  }),

  route("GET /repos/{owner}/{repo}/actions/jobs/{job_id}", (call) => ok(renderJob(jobOf(call), call))),

  route("GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts", (call) => {
    const artifacts = runOf(call).artifacts.filter(({ name }) => name === (call.query.name ?? name));
    return counted(call, artifacts, (items) => ({ artifacts: items.map((item) => renderArtifact(item, call)) }));
  }),

  route("GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}", (call) =>
    ok(renderArtifact(entityOf<Artifact>(call, "Artifact", call.params.artifact_id), call)),
  ),

  route("POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun", (call) => {
    rerun(call, runOf(call), "all");
    return created({});
  }),

  route("POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs", (call) => {
    rerun(call, runOf(call), "failed");
    return created({});
  }),

  route("POST /repos/{owner}/{repo}/actions/jobs/{job_id}/rerun", (call) => {
    const job = jobOf(call);
    rerun(call, job.run, job);
    return created({});
  }),

  route("POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel", (call) => {
    cancelRun(call, runOf(call));
    return accepted({});
  }),
];

function listRuns(
  call: Call<never, "actor" | "branch" | "event" | "status" | "head_sha">,
  runs: Run[],
): JsonReply<{ total_count: number; workflow_runs: Schema<"workflow-run">[] }> {
  const { actor, branch, event, status, head_sha } = call.query;
  const wanted = runs
    .toReversed()
    .filter(
      (run) =>
        (!actor || sameName(actor, run.actor.login)) &&
        (!branch || branch === run.branch) &&
        (!event || event === run.event) &&
        (!head_sha || head_sha === run.sha) &&
        (!status || status === stateOf(run).status || status === stateOf(run).conclusion),
    );
  const reachable = (actor ?? branch ?? event ?? status ?? head_sha) ? wanted.slice(0, MAX_FILTERED_RUNS) : wanted;
  const { items, headers } = pageOf(call, reachable);
  return ok({ total_count: wanted.length, workflow_runs: items.map((run) => renderRun(run, call)) }, headers);
}
