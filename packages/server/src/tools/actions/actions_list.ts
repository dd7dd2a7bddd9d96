import type { Handler } from "../../operation.ts";
import { refuseBranchSlips } from "../commits/branch-slips.ts";
import { countedList } from "../shared/lists.ts";
import { numericId, workflowId } from "./ids.ts";
import { toJob } from "./job.ts";
import { toRun } from "./run.ts";

const MAX_FILTERED_RUNS = 1000;

export const actionsList: Handler<"actions_list"> = {
  async list_workflows({ owner, repo }, { github, page }) {
    const reply = await github.page("GET /repos/{owner}/{repo}/actions/workflows", { owner, repo }, page);
    return countedList(reply, reply.data.workflows);
  },

  async list_workflow_runs({ owner, repo, resource_id, workflow_runs_filter: filter = {} }, { github, page, warn }) {
    const params = { owner, repo, ...filter };
    const reply = await (resource_id === undefined
      ? github.page("GET /repos/{owner}/{repo}/actions/runs", params, page)
      : github.page(
          "GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs",
          { ...params, workflow_id: workflowId(resource_id) },
          page,
        ));
    if (Object.keys(filter).length > 0 && reply.data.total_count > MAX_FILTERED_RUNS)
      warn(`GitHub lists only the newest ${MAX_FILTERED_RUNS} runs that pass a filter.`);
    if (reply.data.total_count === 0) await refuseBranchSlips(github, { owner, repo }, [filter.branch]);
    return countedList(reply, reply.data.workflow_runs.map(toRun));
  },

  async list_workflow_jobs({ owner, repo, resource_id, workflow_jobs_filter }, { github, page }) {
    const params = { owner, repo, run_id: numericId(resource_id, "run"), ...workflow_jobs_filter };
    const reply = await github.page("GET /repos/{owner}/{repo}/actions/runs/{run_id}/jobs", params, page);
    return countedList(reply, reply.data.jobs.map(toJob));
  },

  async list_workflow_run_artifacts({ owner, repo, resource_id }, { github, page }) {
    const params = { owner, repo, run_id: numericId(resource_id, "run") };
    const reply = await github.page("GET /repos/{owner}/{repo}/actions/runs/{run_id}/artifacts", params, page);
    return countedList(reply, reply.data.artifacts);
  },
};
