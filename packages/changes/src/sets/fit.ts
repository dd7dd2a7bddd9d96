import type { NotUndone, StepResult } from "@hubward/core";
import { Failure, type JsonObject, sizeOf, truncate } from "@hubward/core/internal";

// Keeps the answers of composed tools under the limit for results.

const MAX_WARNINGS = 20;

/** As much of `text` as takes `maxBytes` in JSON. */
export function clip(text: string, maxBytes: number): string {
  let kept = text;
  while (kept.length > 1 && sizeOf(kept) > maxBytes) {
    const length = Math.floor((kept.length * Math.max(maxBytes, 0)) / sizeOf(kept)) - 1;
    kept = `${truncate(kept, length)}…`;
  }
  return kept;
}

export function fitFailure({ code, message, hint: whole, details }: Failure, maxBytes: number): Failure {
  const hint = clip(whole, maxBytes / 4);
  const room = maxBytes - sizeOf({ error: { code, message: "", hint, ...details } });
  return new Failure(code, clip(message, room), { hint, details });
}

/** A quarter of an answer is for these. */
export function fitNotUndone(all: NotUndone[], maxBytes: number): NotUndone[] {
  const kept = takeWithin(all, maxBytes / 4);
  const rest = all.length - kept.length;
  return rest === 0 ? kept : [...kept, { step: "…", reason: `${rest} more are not undone.` }];
}

/** Gives up links, then identifiers, then the rows of steps that need no look, and last the warnings. */
export function fitReport(report: JsonObject, rows: StepResult[], all: string[], maxBytes: number): JsonObject {
  const warnings = fitWarnings(all, maxBytes / 4);
  const bare = rows.map(({ id, status }) => ({ id, status }));
  const stopped = bare.filter(({ status }) => status === "failed" || status === "unknown");
  const counts = [...new Set(rows.map(({ status }) => status))]
    .map((status) => `${rows.filter((row) => row.status === status).length} ${status}`)
    .join(", ");
  const form = (steps: StepResult[], ...said: string[]): JsonObject => ({
    ...report,
    steps,
    warnings: said.length > 0 ? said : undefined,
  });
  const withoutLinks = rows.map(({ url: _url, ...row }) => row);
  const forms = [
    form(rows, ...warnings),
    form(withoutLinks, "Links are left out to fit.", ...warnings),
    form(bare, "Identifiers are left out to fit.", ...warnings),
    form(stopped, `Steps are left out to fit: ${counts}.`, ...warnings),
  ];
  return forms.find((one) => sizeOf(one) <= maxBytes) ?? form([], `Steps and warnings are left out to fit: ${counts}.`);
}

export function fitWarnings(all: string[], maxBytes: number): string[] {
  const kept = takeWithin(all.slice(0, MAX_WARNINGS), maxBytes);
  return kept.length < all.length ? [...kept, `${all.length - kept.length} more warnings are left out.`] : kept;
}

export function takeWithin<Item>(items: Item[], maxBytes: number): Item[] {
  let room = maxBytes;
  return items.filter((item) => (room -= sizeOf(item)) > 0);
}
