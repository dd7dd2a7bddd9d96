import { setTimeout } from "node:timers/promises";
import { Failure } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { Question } from "@hubward/mcp";
import type { ChangeSet } from "../change-set.ts";
import { type Ending, unwritten } from "../ending.ts";
import { mayPass, noteOfReviewer } from "../failures.ts";
import { newId } from "../ledger.ts";
import { isOver, type StepProgress, storeProgress } from "../progress.ts";
import type { Write } from "../write.ts";
import { areSiblings, isBatchCall } from "./entries.ts";
import { Expectations } from "./expectations.ts";
import { interrupted, isOfOneStep } from "./failures.ts";
import type { Job, SetStep } from "./job.ts";
import { noteFinished } from "./receipts.ts";
import { failureOf, failureOfBatch, findStop, hasWritten, isFinished, type Report, reportOf } from "./report.ts";
import { pinAfter, type Running, sendStep } from "./send.ts";
import { isTolerated } from "./survey.ts";

/** Whether a set that has begun can go on under the consent that it has. */
export function mayResume(job: Job, { state }: ChangeSet): boolean {
  const stop = findStop(job);
  return (
    state === "applying" ||
    !stop ||
    stop.status === "unknown" ||
    stop.error?.written === true ||
    mayPass(stop.error?.code)
  );
}

/** Sends the steps that are left, in order, until one fails or the call must answer. */
export async function run(job: Job, write: Write, set: ChangeSet): Promise<Report | Question> {
  let stop: Failure | Question | undefined;
  try {
    stop = await sendSteps(job, set);
    await finish(job, write, set);
  } catch (error) {
    throw error instanceof Failure ? interrupted(job, hasWritten(job), error) : error;
  }
  if (stop && "ask" in stop) return stop;
  if (stop && isBatchCall(job) && !hasWritten(job)) throw failureOfBatch(job, stop);
  const failed = findStop(job);
  if (stop && failed?.status === "failed" && !hasWritten(job)) throw failureOf(job, failed, stop);
  return reportOf(job, { retryAfter: retryAfterOf(stop), note: noteOfReviewer(set) });
}

/** Gives what has stopped the set, if anything has. */
async function sendSteps(job: Job, set: ChangeSet): Promise<Failure | Question | undefined> {
  const { previews = [] } = set.composition ?? {};
  const running: Running = {
    job,
    set,
    expectations: new Expectations(job, previews),
    round: newId(),
    counted: new Set(),
  };
  const shown = new Map(previews.map((preview) => [preview.id, preview]));

  const left = job.steps.filter(({ id }) => !isOver(job.progress.get(id)));
  const waiting = byLastSource(left, shown);
  let passed: { entry: SetStep; failure: Failure } | undefined;
  for (const [index, step] of left.entries()) {
    if (passed && !areSiblings(passed.entry, step)) break;
    if (job.request.signal.aborted || (index > 0 && performance.now() >= job.deadline)) break;
    // An answer is for the step that has asked, which is the first.
    const request = index === 0 ? job.request : { ...job.request, answer: undefined };
    const stop = await advance({ ...running, job: { ...job, request } }, step, shown.get(step.id));
    if (stop instanceof Failure && step.entryOf && isOfOneStep(stop.code)) passed ??= { entry: step, failure: stop };
    else if (stop) return stop;
    // The next step is pinned as it is sent.
    const later = (waiting.get(step.id) ?? []).filter(([{ id }]) => id !== left[index + 1]?.id);
    await note(job, await pinAfter(running, later));
    job.reportProgress({ stage: 1, done: index + 1, of: left.length, message: "Writing" });
  }
  return findStop(job) && passed?.failure;
}

/** Takes one step to its end, and gives what stops the set, if anything does. */
async function advance(running: Running, step: SetStep, shown?: StepPreview): Promise<Failure | Question | undefined> {
  const { job, expectations } = running;
  const { sleep = (milliseconds, signal) => setTimeout(milliseconds, undefined, { signal }) } = job;
  const { pins } = job.progress.get(step.id) ?? {};
  for (;;) {
    const outcome = await sendStep(running, step, shown);
    if ("ask" in outcome) {
      await note(job, [[step.id, { status: "pending", pins }]]);
      return outcome;
    }
    if (!(outcome instanceof Failure)) {
      expectations.add(outcome);
      await note(job, [[step.id, outcome]]);
      return undefined;
    }
    const waitMs = retryAfterOf(outcome) * 1000;
    if (waitMs === 0) return fail(job, step, outcome, pins);
    await note(job, [[step.id, { status: "pending", pins }]]);
    if (performance.now() + waitMs >= job.deadline) return outcome;
    await sleep(waitMs, job.request.signal).catch(() => {});
    if (job.request.signal.aborted) return outcome;
  }
}

async function fail(
  job: Job,
  { id }: SetStep,
  failure: Failure,
  pins: StepProgress["pins"],
): Promise<Failure | undefined> {
  const { code, message, hint, details } = failure;
  const written = details.written === true || undefined;
  const isSkipped = isTolerated(job, failure) && !written;
  const status = code === "outcome_unknown" ? "unknown" : "failed";
  await note(job, [
    [
      id,
      isSkipped
        ? { status: "skipped", reason: message, error: { code, message } }
        : { status, error: { code, message, hint, written }, pins },
    ],
  ]);
  return isSkipped ? undefined : failure;
}

/** In seconds, for a step that has only come too soon. */
function retryAfterOf(stop: Failure | Question | undefined): number {
  const seconds = stop instanceof Failure && stop.details.written !== true && stop.details.retry_after_seconds;
  return typeof seconds === "number" ? Math.max(seconds, 1) : 0;
}

/** Each step's own entry in the journal is on disk, so these need not wait for it. */
async function note({ journal, id, progress }: Job, entries: [string, StepProgress][]): Promise<void> {
  if (entries.length === 0) return;
  for (const [step, entry] of entries) progress.set(step, entry);
  await journal.update(({ transaction }) => storeProgress(transaction, id, entries), { durable: false });
}

/** The steps that follow others, under the last of those. */
function byLastSource(
  steps: SetStep[],
  shown: ReadonlyMap<string, StepPreview>,
): Map<string, [SetStep, StepPreview][]> {
  const waiting = new Map<string, [SetStep, StepPreview][]>();
  const positionOf = (id: string): number => shown.get(id)?.position ?? 0;
  for (const step of steps) {
    const preview = shown.get(step.id);
    const last = preview?.after.toSorted((a, b) => positionOf(a) - positionOf(b)).at(-1);
    if (preview && last !== undefined && !waiting.get(last)?.push([step, preview]))
      waiting.set(last, [[step, preview]]);
  }
  return waiting;
}

async function finish(job: Job, write: Write, set: ChangeSet): Promise<void> {
  const ended = await write.finish(set, endingOf(job));
  if (ended.state !== "applied") return;
  await noteFinished(job);
  if (job.undoes !== undefined && hasWritten(job)) await job.journal.markUndone(job.undoes);
  if (!job.request.signal.aborted) job.journal.markDelivered(ended);
}

function endingOf(job: Job): Ending {
  const written = hasWritten(job);
  if (isFinished(job)) return { state: "applied", outcome: { outcome: "ok", written } };
  const stop = findStop(job);
  if (!stop) return { state: "partial", outcome: { outcome: "ok", written, reason: "Steps are pending." } };
  const [code, reason] = [String(stop.error?.code), `Step ${stop.step.id}: ${String(stop.error?.message)}`];
  if (stop.status === "unknown") return { state: "applying", outcome: { outcome: "unknown", code, reason } };
  const state = written || mayPass(code) ? "partial" : unwritten(code);
  return { state, outcome: { outcome: "error", written, code, reason } };
}
