import type { CheckRun } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Context, Draft } from "../../operation.ts";
import { sliceOf } from "../actions/job-pages.ts";
import {
  CHECK_RUNS,
  type CheckReport,
  type CommitName,
  readJobsInstead,
  reportsOn,
  workflowRunsOn,
} from "../commits/reports.ts";
import { ifAvailable } from "../shared/found.ts";
import { countedList, type List } from "../shared/lists.ts";
import type { Pull } from "./pull-request.ts";

type Outcome = "failure" | "pending" | "success" | "skipped";

/** GitHub's own combined status leaves out check runs. */
export interface Checks {
  state: Exclude<Outcome, "skipped"> | "none" | "unknown";
  statuses: Schemas["simple-commit-status"][];
  runs: CheckReport[];
  /** Both kinds, in one form. */
  results: { name: string; state: Outcome; id?: number; url: string | null }[];
  /** Both kinds could be read. */
  isComplete: boolean;
  /** Check runs by apps other than Actions could not. */
  isActionsOnly: boolean;
}

export async function readChecks(commit: CommitName, context: Context): Promise<Checks> {
  const { statuses, checkRuns, isActionsOnly = false } = await reportsOn(commit, context);
  const runs = checkRuns && (await withoutReplaced(checkRuns, commit, context));
  const results = [
    ...(statuses ?? []).map((status) => ({
      name: status.context,
      state: outcomeOfStatus(status),
      url: status.target_url,
    })),
    ...(runs ?? []).map((run) => ({ name: run.name, state: outcomeOfRun(run), id: run.id, url: run.html_url })),
  ];
  const isComplete = statuses !== undefined && runs !== undefined;
  return {
    state: verdictOn(results, isComplete),
    statuses: statuses ?? [],
    runs: runs ?? [],
    results,
    isComplete,
    isActionsOnly,
  };
}

/** Where some checks cannot be seen, those that can prove no success against GitHub's word on the pull request. */
export function stateOf({ state, isActionsOnly }: Checks, { mergeable_state }: Pull): Checks["state"] {
  const isDoubtful = state === "success" ? mergeable_state === "unstable" : state === "none";
  return isActionsOnly && isDoubtful ? "unknown" : state;
}

/** A name that comes twice is either two workflows' job or one that ran again. Only the workflow runs tell which. */
async function withoutReplaced(
  checks: Checks["runs"],
  commit: CommitName,
  { github, warn }: Context,
): Promise<Checks["runs"]> {
  if (new Set(checks.map(({ name }) => name)).size === checks.length) return checks;
  const runs = await ifAvailable("Which checks a later run has replaced", workflowRunsOn(commit, github), warn);
  return checks.filter(
    ({ check_suite }) => !runs?.replaced.some((run) => check_suite && run.check_suite_id === check_suite.id),
  );
}

function verdictOn(results: Checks["results"], isComplete: boolean): Checks["state"] {
  const outcomes = results.map(({ state }) => state);
  if (outcomes.includes("failure")) return "failure";
  if (!isComplete) return "unknown";
  if (outcomes.includes("pending")) return "pending";
  return outcomes.includes("success") ? "success" : "none";
}

function outcomeOfStatus({ state }: Schemas["simple-commit-status"]): Outcome {
  return state === "success" || state === "pending" ? state : "failure";
}

function outcomeOfRun({ conclusion }: CheckReport): Outcome {
  if (conclusion === null) return "pending";
  if (conclusion === "skipped" || conclusion === "neutral") return "skipped";
  return conclusion === "success" ? "success" : "failure";
}

export function toCheckRun(run: CheckReport): Draft<CheckRun> {
  return { ...run, details_url: run.details_url === run.html_url ? undefined : run.details_url };
}

export async function listCheckRuns(commit: CommitName, context: Context): Promise<List<CheckReport>> {
  const { github, page } = context;
  try {
    const reply = await github.page(CHECK_RUNS, commit, page);
    return countedList(reply, reply.data.check_runs);
  } catch (error) {
    return sliceOf(await readJobsInstead(error, commit, context), page, page.size);
  }
}
