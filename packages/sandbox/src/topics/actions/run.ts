import type { JobConclusionSeed, LogPartSeed } from "@hubward/core/formats";
import type { User } from "../../world/accounts.ts";
import { type Entity, register } from "../../world/entity.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session } from "../../world/world.ts";
import { addCheckRun, type CheckRun } from "../checks/check.ts";
import type { PullRequest } from "../pulls/pull.ts";
import type { Workflow } from "./workflow.ts";

export interface Cause {
  event: string;
  branch: string;
  sha: string;
  title: string;
  pull?: PullRequest;
}

export interface Run extends Entity<"WorkflowRun">, Cause {
  repository: Repository;
  workflow: Workflow;
  suite: Entity<"CheckSuite">;
  number: number;
  attempt: number;
  actor: User;
  triggeringActor: User;
  /** Of all attempts. */
  jobs: Job[];
  artifacts: Artifact[];
  logs: "kept" | "deleted" | "expired";
  createdAt: Date;
  startedAt: Date;
}

/** Its id, name, state and times are those of its check run. */
export interface Job {
  run: Run;
  attempt: number;
  check: CheckRun;
  steps: Step[];
}

export interface Step {
  name: string;
  /** Absent from the steps that the runner adds. */
  run?: string;
  conclusion: JobConclusionSeed | undefined;
  output: LogPartSeed[];
  startedAt: Date;
  completedAt: Date;
}

export interface Artifact extends Entity<"Artifact"> {
  repository: Repository;
  run: Run;
  name: string;
  zip: Uint8Array;
  isExpired: boolean;
}

/** Oldest first. */
export const runsOf = attached<Repository, Run[]>(() => []);

export function createRun({ world, viewer }: Session, workflow: Workflow, cause: Cause): Run {
  const { repository } = workflow;
  const now = world.clock.now();
  const run = register<Run>(world, "WorkflowRun", {
    ...cause,
    repository,
    workflow,
    suite: register<Entity<"CheckSuite">>(world, "CheckSuite", { repository }),
    number: runsOf(repository).filter((other) => other.workflow === workflow).length + 1,
    attempt: 1,
    actor: viewer,
    triggeringActor: viewer,
    jobs: [],
    artifacts: [],
    logs: "kept",
    createdAt: now,
    startedAt: now,
  });
  runsOf(repository).push(run);
  return run;
}

/** Queues a job in the run's latest attempt. */
export function addJob(session: Session, run: Run, name: string, reported?: CheckRun): Job {
  const check = reported ?? addCheckRun(session, run.repository, run.sha, { name });
  Object.assign(check, { suiteId: run.suite.id, isQueued: true, createdAt: run.startedAt });
  const job = { run, attempt: run.attempt, check, steps: [] };
  run.jobs.push(job);
  return job;
}

export function finishJob(
  { world }: Session,
  { check, steps }: Job,
  conclusion: NonNullable<CheckRun["conclusion"]>,
): void {
  const completedAt = world.clock.now();
  Object.assign(check, { conclusion, completedAt });
  for (const step of steps.filter((each) => !each.conclusion)) Object.assign(step, { conclusion, completedAt });
}

export function latestJobs({ jobs, attempt }: Run): Job[] {
  return jobs.filter((job) => job.attempt === attempt);
}

export function stateOf(run: Run): { status: string; conclusion: string | null } {
  const checks = latestJobs(run).map(({ check }) => check);
  const open = checks.filter(({ conclusion }) => !conclusion);
  if (open.length > 0)
    return { status: open.every(({ isQueued }) => isQueued) ? "queued" : "in_progress", conclusion: null };
  const has = (wanted: string): boolean => checks.some(({ conclusion }) => conclusion === wanted);
  const hasFailed = checks.length === 0 || has("failure") || has("timed_out");
  return { status: "completed", conclusion: hasFailed ? "failure" : has("cancelled") ? "cancelled" : "success" };
}

export function updatedAt(run: Run): Date {
  return new Date(
    Math.max(...latestJobs(run).map(({ check }) => Number(check.completedAt ?? 0)), Number(run.startedAt)),
  );
}
