import { authorize } from "../../world/access.ts";
import { forbidden, found, lacksRights, Refusal, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { resolveCommit } from "../git/refs.ts";
import type { Definition } from "./definition.ts";
import { addJob, createRun, finishJob, type Job, latestJobs, type Run, stateOf } from "./run.ts";
import { definitionsAt, type Workflow } from "./workflow.ts";

/** Queues a run. The sandbox has no runners, so it stays queued until it is cancelled. */
export function dispatch(session: Session, workflow: Workflow, ref: string, inputs: Record<string, unknown>): Run {
  const { repository } = workflow;
  authorizeControl(session, repository);
  const fullRef = [ref, `refs/heads/${ref}`, `refs/tags/${ref}`].find((name) => repository.refs.has(name));
  if (fullRef === undefined) throw unprocessable(`No ref found for: ${ref}`);
  const sha = found(resolveCommit(repository, fullRef));
  const definition = definitionsAt(repository, sha).get(workflow.path);
  if (!definition?.inputs) throw unprocessable("Workflow does not have 'workflow_dispatch' trigger");
  checkInputs(definition.inputs, inputs);

  const branch = fullRef.replace(/^refs\/\w+\//, "");
  const run = createRun(session, workflow, { event: "workflow_dispatch", branch, sha, title: workflow.name });
  for (const name of definition.jobs) addJob(session, run, name);
  return run;
}

/** Starts the next attempt. Jobs that are not run again come into it as they ended. */
export function rerun(session: Session, run: Run, which: "all" | "failed" | Job): void {
  authorizeControl(session, run.repository);
  const { status, conclusion } = stateOf(run);
  if (status !== "completed") throw forbidden("This workflow is already running");
  const earlier = latestJobs(run);
  if (earlier.length === 0 || (which === "failed" && conclusion === "success"))
    throw forbidden("This workflow run cannot be retried");
  if (typeof which === "object" && !earlier.includes(which))
    throw forbidden("Only jobs from the current attempt can be re-run");

  run.attempt++;
  run.triggeringActor = session.viewer;
  run.startedAt = session.world.clock.now();
  run.logs = "kept";
  for (const before of earlier) {
    const { check, steps } = before;
    const job = addJob(session, run, check.name);
    const runsAgain = which === "all" || which === before || (which === "failed" && check.conclusion !== "success");
    if (!runsAgain && check.conclusion) finishJob(session, Object.assign(job, { steps }), check.conclusion);
  }
}

export function cancelRun(session: Session, run: Run): void {
  authorizeControl(session, run.repository);
  if (stateOf(run).status === "completed") throw new Refusal(409, "Cannot cancel a workflow run that is completed.");
  for (const job of latestJobs(run).filter(({ check }) => !check.conclusion)) finishJob(session, job, "cancelled");
}

export function deleteLogs(session: Session, run: Run): void {
  authorizeControl(session, run.repository);
  run.logs = "deleted";
}

function authorizeControl(session: Session, repository: Repository): void {
  authorize(session, repository, "write", lacksRights);
}

function checkInputs(declared: NonNullable<Definition["inputs"]>, given: Record<string, unknown>): void {
  const unexpected = Object.keys(given).filter((name) => !Object.hasOwn(declared, name));
  if (unexpected.length > 0) throw unprocessable(`Unexpected inputs provided: ${JSON.stringify(unexpected)}`);
  for (const [name, input] of Object.entries(declared)) {
    const value = given[name] ?? input?.default;
    if (value === undefined && input?.required) throw unprocessable(`Required input '${name}' not provided`);
    if (typeof value === "string" && input?.options?.includes(value) === false)
      throw unprocessable(`Provided value '${value}' for input '${name}' not in the list of allowed values`);
  }
}
