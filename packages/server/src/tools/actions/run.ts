import type { WorkflowRun } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Draft, Read } from "../../operation.ts";

export type RawRun = Schemas["workflow-run"];

type RunUris = Pick<WorkflowRun, "uri" | "details_uri">;

export interface RunName extends RepositoryName {
  run_id: number;
}

/** What `actions://{owner}/{repo}/runs/{run_id}` holds. */
export const readRun: Read<RunName, WorkflowRun> = async ({ owner, repo, run_id }, { github }) =>
  toRun(await github.rest("GET /repos/{owner}/{repo}/actions/runs/{run_id}", { owner, repo, run_id }));

export function toRun(run: RawRun): Draft<WorkflowRun> {
  return { ...run, ...urisOf(run), pull_requests: run.pull_requests?.map(({ number }) => number) };
}

export function runUris({ owner, repo, run_id }: RunName): RunUris {
  const uri = `actions://${owner}/${repo}/runs/${run_id}`;
  return { uri, details_uri: `${uri}/details` };
}

export function urisOf({ id, repository }: RawRun): RunUris {
  return runUris({ owner: repository.owner.login, repo: repository.name, run_id: id });
}
