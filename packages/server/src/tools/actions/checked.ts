import type { DiagnoseCiInput } from "@hubward/core";
import type { Reader } from "@hubward/github";
import type { Context } from "../../operation.ts";
import { branchName } from "../commits/refs.ts";
import { type CommitName, reportsOn, workflowRunsOn } from "../commits/reports.ts";
import { readAtHead } from "../pull-requests/at-head.ts";
import type { RawRun } from "./run.ts";

/** A commit, and all that has checked it. */
export interface Checked {
  sha: string;
  runs: RawRun[];
  /** Checks and statuses that are no job of a workflow run. */
  others: { name: string; state: string; description?: string | null; url?: string | null }[];
}

const RUNNING: unknown[] = [null, "pending", "queued", "in_progress", "waiting", "requested"];

/** Each run's conclusion and each other check's state. */
export function statesOf({ runs, others }: Checked): (string | null)[] {
  return [...runs.map(({ conclusion }) => conclusion), ...others.map(({ state }) => state)];
}

export function isRunning(state: string | null): boolean {
  return RUNNING.includes(state);
}

export async function readChecked(input: DiagnoseCiInput, context: Context): Promise<Checked> {
  const { github } = context;
  const { owner, repo, run_id, pullNumber } = input;
  if (run_id !== undefined) {
    const run = await github.rest("GET /repos/{owner}/{repo}/actions/runs/{run_id}", { owner, repo, run_id });
    return { sha: run.head_sha, runs: [run], others: [] };
  }
  if (pullNumber === undefined) return checksOn({ owner, repo, ref: await headOfBranch(github, input) }, context);
  const [, checked] = await readAtHead({ owner, repo, pullNumber }, context, ({ head }, early) =>
    checksOn({ owner, repo, ref: head.sha }, early),
  );
  return checked;
}

async function checksOn(commit: CommitName, context: Context): Promise<Checked> {
  const [{ latest, replaced }, { checkRuns = [], statuses = [] }] = await Promise.all([
    workflowRunsOn(commit, context.github),
    reportsOn(commit, context),
  ]);

  const suites = new Set([...latest, ...replaced].map(({ check_suite_id }) => check_suite_id));
  const others = [
    ...checkRuns
      .filter(({ check_suite }) => !suites.has(check_suite?.id))
      .map(({ name, status, conclusion, output, details_url }) => ({
        name,
        state: conclusion ?? status,
        description: output?.title,
        url: details_url,
      })),
    ...statuses.map(({ context, state, description, target_url }) => ({
      name: context,
      state,
      description,
      url: target_url,
    })),
  ];
  return { sha: commit.ref, runs: latest, others };
}

async function headOfBranch(github: Reader, { owner, repo, branch }: DiagnoseCiInput): Promise<string> {
  const name = branch
    ? branchName(branch)
    : (await github.rest("GET /repos/{owner}/{repo}", { owner, repo })).default_branch;
  return (await github.rest("GET /repos/{owner}/{repo}/branches/{branch}", { owner, repo, branch: name })).commit.sha;
}
