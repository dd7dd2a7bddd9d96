import type { Preview } from "@hubward/core";
import { isObject, type JsonObject, sizeOf } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { StepProgress } from "../progress.ts";
import { entryIn } from "./entries.ts";
import { clip, fitWarnings, takeWithin } from "./fit.ts";
import type { Job, SetStep } from "./job.ts";

// A batch that is called alone answers in the shape of its own tool, which the answers of its entries are merged into.

type Outcome = "updated" | "unchanged" | "partial" | "failed" | "unknown" | "skipped" | "pending";

interface Entry {
  step: SetStep;
  outcome: Outcome;
  /** The one row of its own result. */
  row?: JsonObject;
  error?: { code: unknown; message: string };
}

const NOT_TRIED = { code: "unavailable", message: "Not tried, after an earlier item's failure." };
const STATUSES: Partial<Record<Outcome, string>> = { updated: "succeeded", partial: "failed", skipped: "failed" };

/** By the name of the argument that lists the entries. The rows of `kept` are shown. */
const RESULTS: Record<string, (all: Entry[], kept: Entry[]) => JsonObject> = {
  issues: (_all, kept) => ({
    items: kept.map(({ step, outcome, row, error }) => ({
      ...row,
      number: entryIn(step).issue_number,
      outcome,
      error,
    })),
  }),
  items: (all, kept) => ({
    total: all.length,
    succeeded: all.filter(({ outcome }) => outcome === "updated" || outcome === "unchanged").length,
    unknown: all.filter(({ outcome }) => outcome === "unknown").length || undefined,
    results: kept.map(({ step, outcome, row, error }) => ({
      ...row,
      index: Number(step.id) - 1,
      status: STATUSES[outcome] ?? outcome,
      error: error ?? (outcome === "skipped" ? NOT_TRIED : undefined),
    })),
  }),
};

/** Names an entry as its caller knows it. */
export function nameOfEntry(step: SetStep): string {
  const { argument } = step.entryOf ?? {};
  const place = Number(step.id.split(".").at(-1)) - 1;
  return argument === "issues" ? `#${String(entryIn(step).issue_number)}` : `${argument}[${place}]`;
}

/** `isHalted` if more than the time of one call keeps the entries that are left from being sent. */
export function batchResult(job: Job, envelope: JsonObject, said: string[], isHalted: boolean): JsonObject {
  const { steps, progress, maxResultBytes } = job;
  const merge = RESULTS[steps[0]?.entryOf?.argument ?? ""];
  if (!merge) throw new Error(`The results of ${job.tool} cannot be merged.`);
  const all = steps.map((step) => toEntry(step, progress.get(step.id), isHalted, maxResultBytes / 8));
  const bare = all.map(({ step, outcome }) => ({ step, outcome }));
  const failed = all.flatMap(({ step, error }) => (error ? { step: nameOfEntry(step), ...error } : []));
  const warnings = fitWarnings(said, maxResultBytes / 4);
  const form = (kept: Entry[], ...cut: string[]): JsonObject => ({
    ...envelope,
    ...merge(all, kept),
    failed: failed.length > 0 ? takeWithin(failed, maxResultBytes / 4) : undefined,
    warnings: cut.length + warnings.length > 0 ? [...cut, ...warnings] : undefined,
  });
  const forms = [form(all), form(bare, "All but each entry's outcome is left out to fit.")];
  return forms.find((one) => sizeOf(one) <= maxResultBytes) ?? form([], "The entries are left out to fit.");
}

function toEntry(step: SetStep, progress: StepProgress | undefined, isHalted: boolean, maxBytes: number): Entry {
  const { status = "pending", result = {}, error, reason } = progress ?? {};
  if (status === "pending") return { step, outcome: isHalted ? "skipped" : "pending" };
  if (status === "done" || status === "unchanged") {
    const row = [result.items, result.results].flat().find(isObject);
    return { step, outcome: status === "done" ? "updated" : "unchanged", row };
  }
  const outcome = status === "unknown" ? status : !error ? "skipped" : error.written ? "partial" : "failed";
  const message = clip(reason ?? String(error?.message), maxBytes);
  return { step, outcome, error: { code: error?.code ?? "review_denied", message } };
}

/** The previews of a batch's entries as that of one write, with members such as `#7 labels`. */
export function mergePreviews({ steps }: Pick<Job, "steps">, previews: StepPreview[], summary: string): Preview {
  const changing = previews.filter(({ unchanged }) => !unchanged);
  const sideOf = (side: "before" | "after"): JsonObject =>
    Object.fromEntries(
      changing.flatMap(({ position, change }) => {
        const step = steps[position - 1];
        return Object.entries(change[side] ?? {}).map(([name, value]) => [
          `${step && nameOfEntry(step)} ${name}`,
          value,
        ]);
      }),
    );
  return {
    summary,
    effect: previews[0]?.effect ?? "write",
    repository: previews[0]?.repository,
    public: previews.some((preview) => preview.public !== false),
    related: changing.flatMap(({ target, related = [] }) => [...(target ? [target] : []), ...related]),
    change: { before: sideOf("before"), after: sideOf("after") },
    unchanged: changing.length === 0 || undefined,
    irreversible: changing.find(({ irreversible }) => irreversible)?.irreversible,
    undo_leaves: changing.find(({ undo_leaves }) => undo_leaves)?.undo_leaves,
    pins: Object.fromEntries(previews.flatMap(({ pins }) => Object.entries(pins))),
  };
}
