import type { DiagnoseCiInput, RepositoryName } from "@hubward/core";
import type { Reader } from "@hubward/github";
import type { Context } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { allPages } from "./job.ts";
import type { RawRun } from "./run.ts";

/** A commit, and all that has checked it. */
export interface Checked {
  sha: string;
  runs: RawRun[];
  /** Checks and statuses that are no job of a workflow run. */
  others: { name: string; state: string; description?: string | null; url?: string | null }[];
}

export async function checksOf(input: DiagnoseCiInput, { github, warn }: Context): Promise<Checked> {
  const { owner, repo, run_id } = input;
  if (run_id !== undefined) {
    const run = await github.rest("GET /repos/{owner}/{repo}/actions/runs/{run_id}", { owner, repo, run_id });
    return { sha: run.head_sha, runs: [run], others: [] };
  }

  const sha = await headOf(github, input);
  const commit = { owner, repo, ref: sha };
  const [runs, checks = [], statuses = []] = await Promise.all([
    runsAt(github, { owner, repo }, sha),
    ifAvailable(
      "Checks from other apps",
      allPages(
        (page) => github.page("GET /repos/{owner}/{repo}/commits/{ref}/check-runs", commit, page),
        (data) => data.check_runs,
      ),
      warn,
    ),
    ifAvailable(
      "Commit statuses",
      allPages(
        (page) => github.page("GET /repos/{owner}/{repo}/commits/{ref}/status", commit, page),
        (data) => data.statuses,
      ),
      warn,
    ),
  ]);

  const suites = new Set(runs.map(({ check_suite_id }) => check_suite_id));
  const others = [
    ...checks
      .filter(({ check_suite }) => !suites.has(check_suite?.id))
      .map(({ name, status, conclusion, output, details_url }) => ({
        name,
        state: conclusion ?? status,
        description: output.title,
        url: details_url,
      })),
    ...statuses.map(({ context, state, description, target_url }) => ({
      name: context,
      state,
      description,
      url: target_url,
    })),
  ];
  // Runs come newest first, and a later run of a workflow for the same event replaces an earlier one.
  const isLatest = (run: RawRun): boolean =>
    run === runs.find(({ workflow_id, event }) => workflow_id === run.workflow_id && event === run.event);
  return { sha, runs: runs.filter(isLatest), others };
}

async function headOf(github: Reader, { owner, repo, pullNumber, branch }: DiagnoseCiInput): Promise<string> {
  if (pullNumber !== undefined) {
    const pull = { owner, repo, pull_number: pullNumber };
    return (await github.rest("GET /repos/{owner}/{repo}/pulls/{pull_number}", pull)).head.sha;
  }
  const name = branch ?? (await github.rest("GET /repos/{owner}/{repo}", { owner, repo })).default_branch;
  return (await github.rest("GET /repos/{owner}/{repo}/branches/{branch}", { owner, repo, branch: name })).commit.sha;
}

function runsAt(github: Reader, repository: RepositoryName, head_sha: string): Promise<RawRun[]> {
  return allPages(
    (page) => github.page("GET /repos/{owner}/{repo}/actions/runs", { ...repository, head_sha }, page),
    (data) => data.workflow_runs,
  );
}
