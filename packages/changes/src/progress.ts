import { type JsonObject, stringifyJson } from "@hubward/core/internal";
import type { Transaction } from "@hubward/store/internal";
import type { Pins } from "./pins.ts";
import { parseStored } from "./stored.ts";

/** How far one step of a set has come. It is stored apart from the set, which would else be written anew for each step. */
export interface StepProgress {
  status: "done" | "unchanged" | "failed" | "unknown" | "skipped" | "pending";
  /** From its result, by the names that references use. */
  identifiers?: Record<string, string | number>;
  /** All of its result, if it is an entry of a batch. */
  result?: JsonObject;
  warnings?: string[];
  /** Why it failed, or was skipped for a failure. `written` says that a part of it has landed. */
  error?: JsonObject;
  /** Why it was skipped. */
  reason?: string;
  /** Of a pending step: its pins, as the steps before it have left its target. */
  pins?: Pins;
  /** The resources that it has changed, and those that it has made. */
  changed?: string[];
  made?: string[];
  /** The commits that it has made on top of nothing unseen. */
  commits?: string[];
}

/** By the step's id. A step without an entry has not been reached. */
export type Progress = Map<string, StepProgress>;

export async function loadProgress({ steps }: Transaction, changeSet: string): Promise<Progress> {
  return new Map((await steps.list(changeSet)).map(({ step, body }) => [step, parseStored<StepProgress>(body)]));
}

export async function storeProgress(
  { steps }: Transaction,
  changeSet: string,
  entries: [string, StepProgress][],
): Promise<void> {
  for (const [step, progress] of entries)
    await steps.put({ change_set: changeSet, step, body: stringifyJson(progress) });
}

/** Whether there is nothing more to do about a step. */
export function isOver(progress: StepProgress | undefined): boolean {
  return progress !== undefined && ["done", "unchanged", "skipped"].includes(progress.status);
}
