import type { JsonObject } from "@hubward/core/internal";
import { expect } from "vitest";
import { z } from "zod";
import type { Example, Move } from "../harness/examples.ts";
import { APP, type Hub } from "../harness/hub.ts";
import { byPush } from "../harness/moves.ts";

const Rows = z.tuple([z.object({ id: z.number() })], z.unknown());

async function firstId(hub: Hub, path: string, list: string): Promise<number> {
  const reply = z.record(z.string(), z.unknown()).parse(await hub.github(`GET /repos/acme/app/actions/${path}`));
  return Rows.parse(reply[list])[0].id;
}

const failedRun = (hub: Hub): Promise<number> => firstId(hub, "runs?status=failure", "workflow_runs");
const runningRun = (hub: Hub): Promise<number> => firstId(hub, "runs?status=in_progress", "workflow_runs");
const failedJob = async (hub: Hub): Promise<number> => firstId(hub, `runs/${await failedRun(hub)}/jobs`, "jobs");
const artifact = async (hub: Hub): Promise<number> =>
  firstId(hub, `runs/${await failedRun(hub)}/artifacts`, "artifacts");

function giving(name: string, find: (hub: Hub) => Promise<number>): (hub: Hub) => Promise<JsonObject> {
  return async (hub) => ({ [name]: await find(hub) });
}

function method(tool: string, name: string, given: Example["given"], shows: JsonObject, args = {}): Example {
  return { tool, args: { ...APP, method: name, ...args }, given, shows };
}

const ofFailedRun = giving("resource_id", failedRun);
const LINK: unknown = expect.stringMatching(/^http:.*\?sig=/);
const ID: unknown = expect.any(Number);

function onRun(name: string, find: (hub: Hub) => Promise<number>, move: Move): Example {
  return { ...method("actions_run_trigger", name, giving("run_id", find), { run_id: ID }), move };
}

function inTurn(...actions: string[]): Move {
  return async (hub, { run_id }) => {
    for (const action of actions) await hub.github(`POST /repos/acme/app/actions/runs/${String(run_id)}/${action}`);
  };
}

const runAgain = inTurn("rerun", "cancel");

export const examples: Example[] = [
  method("actions_list", "list_workflows", undefined, { items: [{ name: "CI", path: ".github/workflows/ci.yml" }] }),
  method(
    "actions_list",
    "list_workflow_runs",
    undefined,
    { total: 1, items: [{ head_branch: "sales-tax", pull_requests: [17] }] },
    { resource_id: "ci.yml", workflow_runs_filter: { status: "failure" } },
  ),
  method("actions_list", "list_workflow_jobs", ofFailedRun, {
    items: [
      { name: "test", conclusion: "failure" },
      { name: "lint", conclusion: "success" },
    ],
  }),
  method("actions_list", "list_workflow_run_artifacts", ofFailedRun, {
    items: [{ name: "test-report", expired: false }],
  }),
  method("actions_get", "get_workflow", undefined, { name: "CI", state: "active" }, { resource_id: "ci.yml" }),
  method("actions_get", "get_workflow_run", ofFailedRun, { display_title: "Add sales tax", conclusion: "failure" }),
  method("actions_get", "get_workflow_job", giving("resource_id", failedJob), { name: "test", workflow_name: "CI" }),
  method("actions_get", "download_workflow_run_artifact", giving("resource_id", artifact), { download_url: LINK }),
  method("actions_get", "get_workflow_run_usage", ofFailedRun, { billable: { UBUNTU: { jobs: 2 } } }),
  method("actions_get", "get_workflow_run_logs_url", ofFailedRun, { logs_url: LINK }),
  {
    tool: "actions_run_trigger",
    args: { ...APP, method: "run_workflow", workflow_id: "ci.yml", ref: "main" },
    shows: { ref: "main", run_id: ID },
    move: byPush("main"),
  },
  onRun("rerun_workflow_run", failedRun, runAgain),
  onRun("rerun_failed_jobs", failedRun, runAgain),
  {
    ...onRun("rerun_job", failedRun, runAgain),
    given: async (hub) => ({ run_id: await failedRun(hub), job_id: await failedJob(hub) }),
  },
  onRun("cancel_workflow_run", runningRun, inTurn("cancel", "rerun")),
  onRun("delete_workflow_run_logs", failedRun, runAgain),
  {
    tool: "get_job_logs",
    args: { ...APP, failed_only: true, return_content: true, tail_lines: 1 },
    given: giving("run_id", failedRun),
    shows: { failed_jobs: 1, items: [{ job_name: "test", logs_content: "Cleaning up orphan processes" }] },
  },
  {
    tool: "grep_job_log",
    args: { ...APP, pattern: "NaN !== \\d+" },
    given: giving("job_id", failedJob),
    shows: { totalMatches: 1, items: [{ text: "  NaN !== 100" }] },
  },
  {
    tool: "read_artifact",
    args: { ...APP, pattern: "failed" },
    given: giving("artifact_id", artifact),
    shows: { totalMatches: 1, items: [{ path: "report.txt" }] },
  },
  {
    tool: "diagnose_ci",
    args: { ...APP, pullNumber: 17 },
    shows: { state: "failing", items: [{ name: "test", failed_step: "Run npm test" }] },
  },
];
