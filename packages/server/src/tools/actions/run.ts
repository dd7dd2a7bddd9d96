import type { RepositoryName, WorkflowRun } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft, Read } from "../../operation.ts";

export type RawRun = Schemas["workflow-run"];

export interface RunName extends RepositoryName {
  run_id: number;
}

export const readRun: Read<RunName, WorkflowRun> = async ({ owner, repo, run_id }, { github }) =>
  toRun(await github.rest("GET /repos/{owner}/{repo}/actions/runs/{run_id}", { owner, repo, run_id }));

export function toRun(run: RawRun): Draft<WorkflowRun> {
  return { ...run, pull_requests: run.pull_requests?.map(({ number }) => number) };
}
