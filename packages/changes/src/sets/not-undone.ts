import type { NotUndone } from "@hubward/core";
import { fitNotUndone } from "./fit.ts";
import type { Job } from "./job.ts";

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
