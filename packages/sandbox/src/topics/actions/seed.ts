import type { ArtifactSeed, JobSeed, RunSeed, Scenario } from "@hubward/core/formats";
import { zipSync } from "fflate";
import { readCommit } from "../../git/objects.ts";
import { at, each, field } from "../../scenario/place.ts";
import { authorOf, eachRepository, named } from "../../scenario/seeding.ts";
import { register } from "../../world/entity.ts";
import { unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session, World } from "../../world/world.ts";
import { reportsOn } from "../checks/check.ts";
import { tipOf } from "../git/refs.ts";
import { pullsOf } from "../pulls/pull.ts";
import { addJob, type Artifact, type Cause, createRun, type Run, type Step } from "./run.ts";
import { findWorkflow } from "./workflow.ts";

const STEP_MS = 12_000;

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ runs }, repository) => each(runs, (run) => seedRun(run, repository, world)));
}

function seedRun(seed: RunSeed, repository: Repository, world: World): void {
  const workflow = at(seed, "workflow", () =>
    named(findWorkflow(world, repository, seed.workflow), "workflow", seed.workflow),
  );
  const cause = causeOf(seed, repository);
  const session = authorOf(seed, world, cause.pull?.issue.author);
  const run = createRun(session, workflow, cause);
  each(seed.jobs, (job) => seedJob(job, run, session));
  run.artifacts = each(seed.artifacts, (artifact) => seedArtifact(artifact, run, world));
  if (seed.logsExpired) run.logs = "expired";
}

function causeOf(seed: RunSeed, repository: Repository): Cause {
  const pull = field(seed, "pull", (number) => {
    if (seed.branch !== undefined) throw unprocessable("a run is of a branch or of a pull request, not both");
    return named(
      pullsOf(repository).find(({ issue }) => issue.number === number),
      "pull request",
      number,
    );
  });
  if (pull)
    return {
      event: seed.event ?? "pull_request",
      branch: pull.head.name,
      sha: pull.head.sha,
      title: pull.issue.title,
      pull,
    };
  const { branch = repository.defaultBranch, event = "push" } = seed;
  const sha = at(seed, "branch", () => named(tipOf(repository, branch), "branch", branch));
  return { event, branch, sha, title: readCommit(repository.git, sha).message.split("\n")[0] ?? "" };
}

function seedJob(seed: JobSeed, run: Run, session: Session): void {
  const { name, conclusion } = seed;
  const reported = reportsOn(run.repository, run.sha).runs.find((check) => check.name === name && !check.suiteId);
  if (reported && reported.conclusion !== conclusion)
    throw unprocessable(`the commit's check ${JSON.stringify(name)} has another conclusion`);
  const job = addJob(session, run, name, reported);
  job.steps = stepsOf(seed, run.startedAt);
  const completedAt = conclusion && (job.steps.at(-1)?.completedAt ?? run.startedAt);
  Object.assign(job.check, { conclusion, completedAt, isQueued: false });
}

/** The job's own steps between the two that the runner adds. A job without steps never reached a runner. */
function stepsOf({ steps = [], conclusion }: JobSeed, start: Date): Step[] {
  if (steps.length === 0) return [];
  const own = steps.map(({ run, name = `Run ${run.split("\n")[0]}`, log = "", ...step }, index) => ({
    name,
    run,
    conclusion: step.conclusion ?? (index === steps.length - 1 ? conclusion : "success"),
    output: typeof log === "string" ? [{ text: log }].filter(({ text }) => text !== "") : log,
  }));
  const added = (name: string, text: string): Omit<Step, "startedAt" | "completedAt"> => ({
    name,
    conclusion: "success",
    output: [{ text }],
  });
  return [
    added("Set up job", "Current runner version: '2.330.0'\n"),
    ...own,
    ...(conclusion ? [added("Complete job", "Cleaning up orphan processes\n")] : []),
  ].map((step, index) => ({
    ...step,
    startedAt: new Date(start.getTime() + index * STEP_MS),
    completedAt: new Date(start.getTime() + (index + 1) * STEP_MS),
  }));
}

function seedArtifact({ name, files = {}, expired = false }: ArtifactSeed, run: Run, world: World): Artifact {
  const entries = Object.entries(files).map(([path, text]) => [path, Buffer.from(text)] as const);
  const zip = zipSync(Object.fromEntries(entries), { mtime: run.createdAt });
  return register<Artifact>(world, "Artifact", { repository: run.repository, run, name, zip, isExpired: expired });
}
