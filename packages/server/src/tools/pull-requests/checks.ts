import type { CheckRun, RepositoryName } from "@hubward/core";
import type { PageRequest, Reader, Schemas } from "@hubward/github";
import type { Context, Draft } from "../../operation.ts";
import { allPages } from "../actions/job.ts";
import { ifAvailable } from "../shared/found.ts";
import type { List } from "../shared/lists.ts";

const STATUS = "GET /repos/{owner}/{repo}/commits/{ref}/status";
const CHECK_RUNS = "GET /repos/{owner}/{repo}/commits/{ref}/check-runs";

type Outcome = "failure" | "pending" | "success" | "skipped";

/** CI reports on a commit in two ways, and GitHub's combined status covers only the first. */
export interface Checks {
  state: Exclude<Outcome, "skipped"> | "none" | "unknown";
  statuses: Schemas["simple-commit-status"][];
  runs: Schemas["check-run"][];
  /** Both kinds, in one form. */
  results: { name: string; state: Outcome; id?: number; url: string | null }[];
  /** Both kinds could be read. */
  isComplete: boolean;
}

type Commit = RepositoryName & { ref: string };

export async function readChecks(commit: Commit, { github, warn }: Context): Promise<Checks> {
  // The two need different permissions, and many tokens have only one.
  const [statuses, runs] = await Promise.all([
    ifAvailable(
      "Commit statuses",
      allPages(
        (page) => github.page(STATUS, commit, page),
        (data) => data.statuses,
      ),
      warn,
    ),
    ifAvailable(
      "Check runs",
      allPages(
        (page) => github.page(CHECK_RUNS, commit, page),
        (data) => data.check_runs,
      ),
      warn,
    ),
  ]);
  const results = [
    ...(statuses ?? []).map((status) => ({
      name: status.context,
      state: outcomeOfStatus(status),
      url: status.target_url,
    })),
    ...(runs ?? []).map((run) => ({ name: run.name, state: outcomeOfRun(run), id: run.id, url: run.html_url })),
  ];
  const isComplete = statuses !== undefined && runs !== undefined;
  return { state: verdictOn(results, isComplete), statuses: statuses ?? [], runs: runs ?? [], results, isComplete };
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

function outcomeOfRun({ conclusion }: Schemas["check-run"]): Outcome {
  if (conclusion === null) return "pending";
  if (conclusion === "skipped" || conclusion === "neutral") return "skipped";
  return conclusion === "success" ? "success" : "failure";
}

export function toCheckRun(run: Schemas["check-run"]): Draft<CheckRun> {
  return { ...run, details_url: run.details_url === run.html_url ? undefined : run.details_url };
}

export async function checkRunsOf(
  commit: Commit,
  page: PageRequest,
  github: Reader,
): Promise<List<Schemas["check-run"]>> {
  const { data, next } = await github.page(CHECK_RUNS, commit, page);
  return { items: data.check_runs, total: data.total_count, more: next && { position: next } };
}
