import type { JsonObject } from "@hubward/core/internal";
import type { Interrupted } from "../../operation.ts";

/** Something whose id tells nothing of its age. */
interface Row {
  id: string;
  created_at: string;
  updated_at?: string;
}

/**
 * The baseline of a write that adds to a list of such things, from its newest rows: GitHub's latest time among them
 * and, since that has whole seconds, the rows that have it.
 */
export function timeMark(rows: Row[]): JsonObject {
  const touched = ({ created_at, updated_at = created_at }: Row): string => updated_at;
  const time = rows.map(touched).toSorted().at(-1);
  return { time, ids: rows.filter((row) => touched(row) === time).map(({ id }) => id) };
}

export function isPastTimeMark({ id, created_at }: Row, { baseline: { time, ids } }: Interrupted): boolean {
  return (typeof time !== "string" || created_at >= time) && !(Array.isArray(ids) && ids.includes(id));
}
