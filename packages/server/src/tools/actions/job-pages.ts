import { Failure } from "@hubward/core/internal";
import type { Place } from "../../operation.ts";
import type { List } from "../shared/lists.ts";

/** Each log that is being read takes memory, so an answer takes on few. */
export const LOGS_AT_ONCE = 4;

/** The jobs whose logs one page of an answer reads. */
export function sliceOf<Job extends { id: number }>(jobs: Job[], place: Place, size: number): List<Job> {
  const start = indexAt(jobs, place);
  const following = jobs[start + size];
  return { items: jobs.slice(start, start + size), total: jobs.length, more: following && placeOf(following) };
}

/** A place is named by its job's id: a re-run gives the jobs new ones, and must not be read as more of the same. */
export function placeOf({ id }: { id: number }, skip = 0): Place {
  return { position: { since: String(id) }, skip };
}

export function indexAt(jobs: { id: number }[], { position }: Place): number {
  const index = position?.since === undefined ? 0 : jobs.findIndex(({ id }) => String(id) === position.since);
  if (index >= 0) return index;
  throw new Failure("stale", "The jobs have changed since the previous page.", {
    hint: "Call again without `cursor` to start with the latest ones.",
  });
}
