import type { NotUndone, SetPreview, StepResult } from "@hubward/core";
import { Failure, type JsonObject } from "@hubward/core/internal";
import { EARLIER_RESULT } from "../failures.ts";
import { isOver, type StepProgress } from "../progress.ts";
import { clip, fitNotUndone, fitReport } from "./fit.ts";
import { mainIdentifiers } from "./identifiers.ts";
import type { Job, SetStep } from "./job.ts";
import type { Proposal } from "./proposal.ts";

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

/** The step at which a set has stopped, if one has failed. */
export function findStop({ steps, progress }: Job): (StepProgress & { step: SetStep }) | undefined {
  const step = steps.find(({ id }) => !isOver(progress.get(id)));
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
  const skipped = rows.flatMap(({ id: step, reason }) => (reason === undefined ? [] : [[step, reason] as const]));
  const warnings = steps.flatMap(
    (step) => progress.get(step.id)?.warnings?.map((text) => `Step ${step.id}: ${text}`) ?? [],
  );
  const { code, message } = stop?.error ?? {};
  const report = {
    written,
    reason: !written && isFinished(job) ? "unchanged" : undefined,
    change_set: id,
    failed: stop && [{ step: stop.step.id, code, message: clip(String(message), maxResultBytes / 8) }],
    not_undone: notUndoneIn(job, Object.fromEntries(skipped)),
    retry_after_seconds: retryAfter || undefined,
    hint: hintFor(job, stop, retryAfter),
  };
  const struck = job.undoes === undefined && skipped.length > 0 ? [STRUCK] : [];
  const said = [...(isRepeat ? [EARLIER_RESULT] : []), ...struck, ...(note ? [note] : []), ...warnings];
  return { value: fitReport(report, rows, said, maxResultBytes) };
}

const STRUCK = "A reviewer struck out the steps that have a `reason`. Tell the user, and do not make them another way.";

function hintFor(job: Job, stop: StepProgress | undefined, retryAfter: number): string | undefined {
  if (isFinished(job)) return undefined;
  const goOn = `apply_changes with only \`change_set: "${job.id}"\``;
  if (!stop)
    return `${retryAfter > 0 ? `In ${retryAfter} seconds, call` : "Call"} ${goOn} to go on. It needs no new consent.`;
  if (stop.status === "unknown")
    return `The step may have landed. Call ${goOn}: it looks first, and writes nothing twice.`;
  return `${clip(String(stop.error?.hint), job.maxResultBytes / 8)} To try the steps that are left, call ${goOn}. undo_changes takes back the rest.`;
}

/** The failure of a set that has stopped before anything was written. */
export function failureOf(job: Job, { step, error = {} }: StepProgress & { step: SetStep }, refusal: Failure): Failure {
  const details = { ...refusal.details, change_set: job.id, step: step.id };
  return new Failure(refusal.code, `Step ${step.id}: ${String(error.message)}`, { hint: refusal.hint, details });
}

/** For a set of which every step is as it is wanted already, or is left out. */
export function nothingToDo(job: Job, { leftOut }: Pick<Proposal, "leftOut">): Report {
  const progress = new Map(job.progress);
  for (const { id } of job.steps.filter((step) => !isOver(progress.get(step.id))))
    progress.set(id, Object.hasOwn(leftOut, id) ? { status: "skipped", reason: leftOut[id] } : { status: "unchanged" });
  const { value } = reportOf({ ...job, progress });
  return { value: { ...value, change_set: job.isNew ? undefined : job.id } };
}

interface Unwritten {
  reason: string;
  preview: SetPreview;
  hint: string;
  isStored?: boolean;
}

export function notWritten(
  job: Job,
  { leftOut }: Proposal,
  { reason, preview, hint, isStored = true }: Unwritten,
): Report {
  const not_undone = notUndoneIn(job, leftOut);
  return { value: { written: false, reason, change_set: isStored ? job.id : undefined, preview, not_undone, hint } };
}

/** What an undo leaves as it is: the writes that have no inverse, and the inverses that are `leftOut`. */
export function notUndoneIn(
  job: Job,
  leftOut: Record<string, string>,
  maxBytes: number = job.maxResultBytes,
): NotUndone[] | undefined {
  if (job.undoes === undefined) return undefined;
  const { steps, irreversible = [] } = job;
  const reasons = new Map(Object.entries(leftOut));
  const dropped = steps.flatMap(({ id, undoes }) => {
    const reason = reasons.get(id);
    return undoes && reason !== undefined ? [{ step: undoes.step, reason }] : [];
  });
  return fitNotUndone([...irreversible, ...dropped], maxBytes);
}
