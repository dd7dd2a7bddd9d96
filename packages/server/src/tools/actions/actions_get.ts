import type { Handler } from "../../operation.ts";
import { numericId, workflowId } from "./ids.ts";
import { toJob } from "./job.ts";
import { readRun } from "./run.ts";

export const actionsGet: Handler<"actions_get"> = {
  get_workflow({ owner, repo, resource_id }, { github }) {
    const workflow = { owner, repo, workflow_id: workflowId(resource_id) };
    return github.rest("GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}", workflow);
  },

  get_workflow_run({ owner, repo, resource_id }, context) {
    return readRun({ owner, repo, run_id: numericId(resource_id, "run") }, context);
  },

  async get_workflow_job({ owner, repo, resource_id }, { github }) {
    const job = { owner, repo, job_id: numericId(resource_id, "job") };
    return toJob(await github.rest("GET /repos/{owner}/{repo}/actions/jobs/{job_id}", job));
  },

  async download_workflow_run_artifact({ owner, repo, resource_id }, { github }) {
    const artifact = { owner, repo, artifact_id: numericId(resource_id, "artifact"), archive_format: "zip" };
    const route = "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}";
    return { artifact_id: artifact.artifact_id, download_url: await github.locate(route, artifact) };
  },

  get_workflow_run_usage({ owner, repo, resource_id }, { github }) {
    const run = { owner, repo, run_id: numericId(resource_id, "run") };
    return github.rest("GET /repos/{owner}/{repo}/actions/runs/{run_id}/timing", run);
  },

  async get_workflow_run_logs_url({ owner, repo, resource_id }, { github }) {
    const run = { owner, repo, run_id: numericId(resource_id, "run") };
    return { logs_url: await github.locate("GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs", run) };
  },
};
