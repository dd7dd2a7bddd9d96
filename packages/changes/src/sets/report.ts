import type { Preview, SetPreview, StepResult } from "@hubward/core";
import { Failure, type JsonObject } from "@hubward/core/internal";
import { EARLIER_RESULT } from "../failures.ts";
import { isOver, type StepProgress } from "../progress.ts";
import { batchResult, nameOfEntry } from "./batch-answers.ts";
import { areSiblings, isBatchCall } from "./entries.ts";
import { howToGoOn, isOfOneStep } from "./failures.ts";
import { clip, fitReport, takeWithin } from "./fit.ts";
import { mainIdentifiers } from "./identifiers.ts";
import type { Job, SetStep } from "./job.ts";
import { notUndoneIn } from "./not-undone.ts";
import { type Proposal, warningsBeside } from "./proposal.ts";
import type { LeftOut } from "./survey.ts";

/** What a call of a composed tool answers. */
export interface Report {
  value: JsonObject;
}

export function isFinished({ steps, progress }: Job): boolean {
  return steps.every(({ id }) => isOver(progress.get(id)));
}

export function hasWritten({ progress }: Job): boolean {
  return [...progress.values()].some(({ status, error }) => status === "done" || error?.written === true);
}

/** The step at which a set has stopped, if one has failed. An entry's own failure stops it only after the rest of its batch. */
export function findStop({ steps, progress }: Job): (StepProgress & { step: SetStep }) | undefined {
  const left = steps.filter(({ id }) => !isOver(progress.get(id)));
  const [first] = left;
  const isPassed = ({ id }: SetStep): boolean =>
    progress.get(id)?.status === "failed" && isOfOneStep(progress.get(id)?.error?.code);
  const step = left.find((other) => first && areSiblings(first, other) && !isPassed(other)) ?? first;
  const found = step && progress.get(step.id);
  return found?.error && step ? { ...found, step } : undefined;
}

/** How far a set has come. */
export function reportOf(job: Job, { isRepeat = false, retryAfter = 0, note = "" } = {}): Report {
  const { id, steps, progress, maxResultBytes } = job;
  const stop = findStop(job);
  const written = hasWritten(job);
  const rows = steps.map((step): StepResult => {
    const { status, identifiers = {}, reason } = progress.get(step.id) ?? {};
    const isReached = status !== undefined && status !== "pending";
    return {
      id: step.id,
      status: isReached ? status : stop ? "skipped" : "pending",
      ...mainIdentifiers(identifiers),
      reason,
    };
  });
  const leftOut = rows.flatMap(({ id: step, reason }) => (reason === undefined ? [] : [[step, reason] as const]));
  const isBatch = isBatchCall(job);
  const warnings = steps.flatMap((step) => {
    const name = isBatch ? nameOfEntry(step) : `Step ${step.id}`;
    return progress.get(step.id)?.warnings?.map((text) => `${name}: ${text}`) ?? [];
  });
  const failed = steps.flatMap((step) => {
    const { error } = progress.get(step.id) ?? {};
    if (!error || (step !== stop?.step && !step.entryOf)) return [];
    return { step: step.id, code: error.code, message: clip(String(error.message), maxResultBytes / 8) };
  });
  const report = {
    written,
    reason: !written && isFinished(job) ? "unchanged" : undefined,
    change_set: id,
    failed: failed.length > 0 ? takeWithin(failed, maxResultBytes / 4) : undefined,
    not_undone: notUndoneIn(job, Object.fromEntries(leftOut)),
    retry_after_seconds: retryAfter || undefined,
    hint: hintFor(job, stop, retryAfter),
  };
  const struck = job.undoes === undefined && leftOut.some(([step]) => !progress.get(step)?.error) ? [STRUCK] : [];
  const said = [...(isRepeat ? [EARLIER_RESULT] : []), ...struck, ...(note ? [note] : []), ...warnings];
  if (isBatch) return { value: batchResult(job, report, said, stop !== undefined || retryAfter > 0) };
  return { value: fitReport(report, rows, said, maxResultBytes) };
}

const STRUCK = "A reviewer struck out the steps that say so. Tell the user, and do not make them another way.";

function hintFor(job: Job, stop: StepProgress | undefined, retryAfter: number): string | undefined {
  if (isFinished(job)) return undefined;
  const goOn = howToGoOn(job);
  if (!stop)
    return `${retryAfter > 0 ? `In ${retryAfter} seconds` : "Now"}, ${goOn} to go on. It needs no new consent.`;
  if (stop.status === "unknown")
    return `The step may have landed. Now ${goOn}: it looks first, and writes nothing twice.`;
  return `${clip(String(stop.error?.hint), job.maxResultBytes / 8)} To try the steps that are left, ${goOn}.${isBatchCall(job) ? "" : " undo_changes takes back the rest."}`;
}

/** The failure of a set that has stopped before anything was written. */
export function failureOf(job: Job, { step, error = {} }: StepProgress & { step: SetStep }, refusal: Failure): Failure {
  const details = { ...refusal.details, change_set: job.id, step: step.id };
  return new Failure(refusal.code, `Step ${step.id}: ${String(error.message)}`, { hint: refusal.hint, details });
}

/** The same for a batch, with what became of each entry. */
export function failureOfBatch(job: Job, { code, message, hint, details }: Failure): Failure {
  const { items, results } = batchResult({ ...job, maxResultBytes: job.maxResultBytes / 2 }, {}, [], true);
  return new Failure(code, message, { hint, details: { ...details, items, results } });
}

/** For a set of which every step is as it is wanted already, or is left out. */
export function nothingToDo(job: Job, proposal: LeftOut): Report {
  const progress = new Map(job.progress);
  for (const { id } of job.steps.filter((step) => !isOver(progress.get(step.id))))
    progress.set(id, Object.hasOwn(proposal.leftOut, id) ? skipped(id, proposal) : { status: "unchanged" });
  const { value } = reportOf({ ...job, progress });
  return { value: { ...value, change_set: job.isNew ? undefined : job.id } };
}

export function skipped(id: string, { leftOut, refused }: LeftOut): StepProgress {
  const reason = leftOut[id];
  return {
    status: "skipped",
    reason,
    error: Object.hasOwn(refused, id) ? { code: refused[id], message: reason } : undefined,
  };
}

interface Unwritten {
  reason: string;
  preview: SetPreview | Preview;
  hint: string;
  isStored?: boolean;
}

export function notWritten(
  job: Job,
  proposal: Proposal,
  { reason, preview, hint, isStored = true }: Unwritten,
): Report {
  const not_undone = notUndoneIn(job, proposal.leftOut);
  const warnings = warningsBeside(job, proposal);
  return {
    value: { written: false, reason, change_set: isStored ? job.id : undefined, preview, not_undone, warnings, hint },
  };
}
