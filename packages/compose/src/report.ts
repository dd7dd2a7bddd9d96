import { EARLIER_RESULT, isOver, type StepProgress } from "@hubward/changes";
import type { NotUndone, SetPreview, StepResult } from "@hubward/core";
import { Failure, type JsonObject, stringifyJson } from "@hubward/core/internal";
import { mainIdentifiers } from "./identifiers.ts";
import type { Job, SetStep } from "./job.ts";
import type { Proposal } from "./proposal.ts";

/** What a call of a composed tool answers. */
export interface Report {
  value: JsonObject;
}

const MAX_WARNINGS = 20;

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
export function reportOf(job: Job, { isRepeat = false, retryAfter = 0 } = {}): Report {
  const { id, steps, progress } = job;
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
    failed: stop && [{ step: stop.step.id, code, message }],
    not_undone: job.undoes === undefined ? undefined : fitNotUndone(job, notUndoneIn(job, Object.fromEntries(skipped))),
    retry_after_seconds: retryAfter || undefined,
    hint: hintFor(job, stop, retryAfter),
  };
  const struck = job.undoes === undefined && skipped.length > 0 ? [STRUCK] : [];
  return fit(job, report, rows, [...(isRepeat ? [EARLIER_RESULT] : []), ...struck, ...warnings]);
}

const STRUCK = "A reviewer struck out the steps that have a `reason`. Tell the user, and do not make them another way.";

function hintFor(job: Job, stop: StepProgress | undefined, retryAfter: number): string | undefined {
  if (isFinished(job)) return undefined;
  const goOn = `apply_changes with only \`change_set: "${job.id}"\``;
  if (!stop)
    return `${retryAfter > 0 ? `In ${retryAfter} seconds, call` : "Call"} ${goOn} to go on. It needs no new consent.`;
  if (stop.status === "unknown")
    return `The step may have landed. Call ${goOn}: it looks first, and writes nothing twice.`;
  return `${String(stop.error?.hint)} To try the steps that are left, call ${goOn}. undo_changes takes back the rest.`;
}

/** The failure of a set that has stopped before anything was written. */
export function failureOf(job: Job, { step, error = {} }: StepProgress & { step: SetStep }, refusal: Failure): Failure {
  const details = { ...refusal.details, change_set: job.id, step: step.id };
  return new Failure(refusal.code, `Step ${step.id}: ${String(error.message)}`, { hint: refusal.hint, details });
}

/** For a set of which every step is as it is wanted already, or is left out. */
export function nothingToDo(job: Job, { leftOut }: Proposal): Report {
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
  const not_undone = job.undoes === undefined ? undefined : fitNotUndone(job, notUndoneIn(job, leftOut));
  return { value: { written: false, reason, change_set: isStored ? job.id : undefined, preview, not_undone, hint } };
}

/** What an undo leaves as it is: the writes that have no inverse, and the inverses that are `leftOut`. */
export function notUndoneIn({ steps, irreversible = [] }: Job, leftOut: Record<string, string>): NotUndone[] {
  const dropped = steps.flatMap(({ id, undoes }) => {
    const reason = leftOut[id];
    return undoes && reason !== undefined ? [{ step: undoes.step, reason }] : [];
  });
  return [...irreversible, ...dropped];
}

/** A quarter of an answer is for these. */
export function fitNotUndone({ maxResultBytes }: Pick<Job, "maxResultBytes">, all: NotUndone[]): NotUndone[] {
  let room = maxResultBytes / 4;
  const kept = all.filter((entry) => (room -= sizeOf(entry)) > 0);
  const rest = all.slice(kept.length);
  return rest.length === 0 ? kept : [...kept, { step: "…", reason: `${rest.length} more are not undone.` }];
}

/** Gives up links, then identifiers, and then the rows of steps that need no look, until the result fits. */
function fit({ maxResultBytes }: Job, report: JsonObject, rows: StepResult[], all: string[]): Report {
  let room = maxResultBytes / 4;
  const warnings = all.slice(0, MAX_WARNINGS).filter((warning) => (room -= sizeOf(warning)) > 0);
  if (warnings.length < all.length) warnings.push(`${all.length - warnings.length} more warnings are left out.`);
  const bare = rows.map(({ id, status }) => ({ id, status }));
  const counts = [...new Set(rows.map(({ status }) => status))].map(
    (status) => `${rows.filter((row) => row.status === status).length} ${status}`,
  );
  const forms: [StepResult[], string?][] = [
    [rows],
    [rows.map(({ url: _url, ...row }) => row), "Links are left out to fit."],
    [bare, "Identifiers are left out to fit."],
    [
      bare.filter(({ status }) => status === "failed" || status === "unknown"),
      `Steps are left out to fit: ${counts.join(", ")}.`,
    ],
  ];
  const results = forms.map(([steps, notice]) => {
    const said = [...(notice ? [notice] : []), ...warnings];
    return { ...report, steps, warnings: said.length > 0 ? said : undefined };
  });
  return { value: results.find((result) => sizeOf(result) <= maxResultBytes) ?? results.at(-1) ?? report };
}

function sizeOf(value: unknown): number {
  return Buffer.byteLength(stringifyJson(value));
}
