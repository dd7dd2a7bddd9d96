import { catalogue, type NotUndone } from "@hubward/core";
import { type JsonObject, redactJson, stringifyJson } from "@hubward/core/internal";
import type { ReviewStep, StepPreview } from "@hubward/core/outline";
import { toTime } from "./approvals.ts";
import { callOf, type ChangeSet, type Decision, isMerePreview, isQueued, isWaiting, type State } from "./change-set.ts";
import { redactArguments } from "./leaks.ts";
import type { Progress, StepProgress } from "./progress.ts";
import { parseStored } from "./stored.ts";

/** A write or a set of them, as its caller knows it. */
export interface ChangeSummary {
  id: string;
  /** When it was first sent, or else proposed. */
  time: string;
  caller: string;
  /** GitHub's host for a server's write, and the server's id for a proxy's. */
  server: string;
  keeper: ChangeSet["keeper"];
  tool: string;
  /** One line: a set's title, or else what it does. */
  summary: string;
  effect: string;
  /** If all of it is in one. */
  repository?: string;
  state: State;
  /** Who or what agreed to it, or denied it. */
  decision?: Decision & { time: string };
  /** Its id in the review queue. */
  approval?: string;
  /** The set that it takes back. */
  undoes?: string;
  counts: Partial<Record<ChangeStep["status"], number>>;
  /** Something of it has been written that has an inverse. Only an undo's preview shows what has changed since. */
  can_undo: boolean;
}

export interface ChangeStep extends ReviewStep {
  status: StepProgress["status"];
  /** The page of what it has written. */
  link?: string;
  /** Why it failed or was skipped. */
  reason?: string;
  /** The set that has taken it back. */
  undone_by?: string;
  /** Of an inverse: the step that it takes back. */
  undoes?: string;
}

export interface Change extends ChangeSummary {
  /** A lone write has one. */
  steps: ChangeStep[];
  /** Why it has stopped or ended unwritten. */
  reason?: string;
  /** Of an undo: what it leaves as it is. */
  not_undone?: NotUndone[];
}

/** All that is stored under one id. */
export interface Family {
  id: string;
  /** A composed set is stored anew for each consent. The newest comes first. */
  sets: [ChangeSet, ...ChangeSet[]];
  progress: Progress;
  /** The server's own record of a proxy's lone write. */
  twin?: ChangeSet;
}

const MAY_RUN: State[] = ["proposed", "approved", "applying"];

export function toSummary(family: Family, steps: ChangeStep[] = stepsOf(family)): ChangeSummary {
  const { id, sets, twin } = family;
  const set = decisive(family);
  const { caller, server, keeper, effect, state, composition } = set;
  // A proxy that lets a write pass leaves the asking to its server.
  const decision = (set.decision?.source === "settings" && twin?.decision) || set.decision;
  const counts: ChangeSummary["counts"] = {};
  for (const { status } of steps) counts[status] = (counts[status] ?? 0) + 1;
  const hasInverse = composition
    ? steps.some(({ status, irreversible }) => status === "done" && irreversible === undefined)
    : set.attempt?.outcome?.written === true && (set.attempt.undo?.inverses.length ?? 0) > 0;
  return {
    id,
    time: toTime(sets.findLast(({ attempt }) => attempt)?.attempt?.startedAt || set.createdAt),
    caller,
    server,
    keeper,
    tool: callOf(set).tool,
    summary: headline(set, steps),
    effect: sets.at(-1)?.effect ?? effect,
    repository: sets.every(({ repository }) => repository === set.repository) ? set.repository : undefined,
    state,
    decision: decision && { ...decision, time: toTime(decision.time) },
    approval: isQueued(set) ? set.id : undefined,
    undoes: composition?.undoes,
    counts,
    can_undo: hasInverse && state !== "undone",
  };
}

/** `sent` has, for each step, its own entry in the journal and the set that has taken that back. */
export function toChange(family: Family, sent: { write?: ChangeSet; undoneBy?: string }[]): Change {
  const set = decisive(family);
  const { composition, cause, attempt } = set;
  const steps = stepsOf(family).map((step, index): ChangeStep => {
    const { write, undoneBy } = sent[index] ?? {};
    const { outcome, undo } = write?.attempt ?? {};
    return {
      ...step,
      arguments: redactArguments(step.arguments),
      irreversible: undo ? undo.irreversible : step.irreversible,
      undo_leaves: undo ? undo.leaves : step.undo_leaves,
      link: outcome?.link,
      undone_by: undoneBy,
    };
  });
  const leftOut = steps.flatMap(({ undoes: step, reason }) => (step && reason ? [{ step, reason }] : []));
  return {
    ...toSummary(family, steps),
    steps,
    reason: cause ?? attempt?.outcome?.reason,
    not_undone: composition?.undoes === undefined ? undefined : [...(composition.irreversible ?? []), ...leftOut],
  };
}

/** The record that says how it stands. A later consent that came to nothing does not hide what was written. */
function decisive({ sets }: Family): ChangeSet {
  return (
    sets.find(({ state }) => state === "undone") ??
    sets.find(({ state }) => ["applying", "applied", "partial"].includes(state)) ??
    sets.find((set) => !isMerePreview(set)) ??
    sets[0]
  );
}

function headline({ composition }: ChangeSet, steps: ChangeStep[]): string {
  if (composition?.undoes !== undefined) return `Undo change set ${composition.undoes}`;
  if (composition?.title !== undefined) return redactJson(composition.title);
  const summary = steps[0]?.summary ?? "";
  return steps.length > 1 ? `${summary}, and ${steps.length - 1} more` : summary;
}

function stepsOf(family: Family): ChangeStep[] {
  const { sets, progress, twin } = family;
  const set = decisive(family);
  const { request } = set;
  // What is left of a set that has stopped may have been proposed anew.
  const current = isWaiting(sets[0]) ? sets[0] : set;
  const { composition } = current;
  const previews = new Map(
    sets.toReversed().flatMap((one) => (one.composition?.previews ?? []).map((step) => [step.id, step] as const)),
  );
  const leftOut = new Map(Object.entries(composition?.leftOut ?? {}));
  const lone = set.preview ?? (request?.of === "reviewer" ? request.preview : undefined) ?? twin?.preview;
  const mayRun = MAY_RUN.includes(current.state) || (set.state === "partial" && set.attempt?.outcome?.outcome === "ok");

  return set.steps.map(({ id = "1", tool, arguments: args, undoes }, index): ChangeStep => {
    const {
      status = "pending",
      reason = leftOut.get(id),
      error,
    } = composition ? (progress.get(id) ?? {}) : progressOf(set);
    const title = catalogue.get(tool)?.title ?? tool;
    const unshown = {
      summary: set.target ? `${title}: ${set.target}` : title,
      effect: composition ? "write" : set.effect,
      repository: set.repository,
      change: {},
      pins: {},
      warnings: [],
      after: [],
      needs: [],
    };
    return {
      ...unshown,
      ...(composition ? previews.get(id) : toPreview(lone)),
      id,
      position: index + 1,
      tool,
      arguments: args,
      status: status === "pending" && (!mayRun || reason !== undefined) ? "skipped" : status,
      reason: typeof error?.message === "string" ? error.message : reason,
      undoes: undoes?.step,
    };
  });
}

function progressOf({ state, attempt }: ChangeSet): Partial<StepProgress> {
  const { outcome, written, reason } = attempt?.outcome ?? {};
  if (state === "applied" || state === "undone") return { status: written === false ? "unchanged" : "done" };
  if (state === "applying" || state === "unknown") return { status: "unknown", reason };
  return state === "partial" || (outcome === "error" && state !== "approved") ? { status: "failed", reason } : {};
}

function toPreview(stored: JsonObject = {}): Partial<StepPreview> {
  return parseStored<Partial<StepPreview>>(stringifyJson(stored));
}
