import type { CheckRunSeed, StatusSeed } from "@hubward/core/formats";
import type { User } from "../../world/accounts.ts";
import { type Entity, register } from "../../world/entity.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session } from "../../world/world.ts";

interface Report {
  repository: Repository;
  sha: string;
  createdAt: Date;
}

export interface CheckRun extends Entity<"CheckRun">, Report, CheckRunSeed {
  repository: Repository;
  /** These three are set on the job of a workflow run. */
  suiteId?: number;
  isQueued?: boolean;
  completedAt?: Date;
}

export interface Status extends Entity<"StatusContext">, Report, StatusSeed {
  repository: Repository;
  creator: User;
}

export type Outcome = "passing" | "pending" | "failing";

const reportsOf = attached<Repository, { runs: CheckRun[]; statuses: Status[] }>(() => ({ runs: [], statuses: [] }));

export function addCheckRun({ world }: Session, repository: Repository, sha: string, given: CheckRunSeed): CheckRun {
  const run = register<CheckRun>(world, "CheckRun", { ...given, repository, sha, createdAt: world.clock.now() });
  reportsOf(repository).runs.push(run);
  return run;
}

export function addStatus({ world, viewer }: Session, repository: Repository, sha: string, given: StatusSeed): Status {
  const fields = { ...given, repository, sha, creator: viewer, createdAt: world.clock.now() };
  const status = register<Status>(world, "StatusContext", fields);
  reportsOf(repository).statuses.push(status);
  return status;
}

/** Oldest first, with those that later ones have replaced. */
export function reportsOn(repository: Repository, sha: string): { runs: CheckRun[]; statuses: Status[] } {
  const { runs, statuses } = reportsOf(repository);
  return { runs: runs.filter((run) => run.sha === sha), statuses: statuses.filter((status) => status.sha === sha) };
}

/** The last of each name. GitHub's lists keep check suites apart, so an earlier workflow run's checks stay. */
export function latest<Item extends CheckRun | Status>(reports: Item[]): Item[] {
  const keyOf = (report: CheckRun | Status): string =>
    report.type === "CheckRun" ? `${report.suiteId} ${report.name}` : report.context;
  return [...new Map(reports.map((report) => [keyOf(report), report])).values()];
}

/** How each check run and status of a commit stands, by name. */
export function outcomesOn(repository: Repository, sha: string): Map<string, Outcome> {
  const { runs, statuses } = reportsOn(repository, sha);
  return new Map([...runs, ...statuses].map((report) => [nameOf(report), outcomeOf(report)]));
}

export function outcomeOf(report: CheckRun | Status): Outcome {
  const word = report.type === "CheckRun" ? (report.conclusion ?? "pending") : report.state;
  if (word === "pending") return "pending";
  return ["success", "neutral", "skipped"].includes(word) ? "passing" : "failing";
}

/** With nothing reported, a commit is pending. */
export function combine(outcomes: Outcome[]): "success" | "pending" | "failure" {
  if (outcomes.includes("failing")) return "failure";
  return outcomes.length === 0 || outcomes.includes("pending") ? "pending" : "success";
}

export function nameOf(report: CheckRun | Status): string {
  return report.type === "CheckRun" ? report.name : report.context;
}
