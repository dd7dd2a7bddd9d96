import type { JsonObject } from "@hubward/core/internal";
import type { Context, Interrupted } from "../../operation.ts";
import { cannotTell, readViewer } from "./recovery.ts";

/** Something that a write can create, as REST lists it. */
interface Row {
  id: number;
  user?: { login: string } | null;
  created_at?: string;
  updated_at?: string;
}

/** How many rows are read in search of an interrupted write's effect. */
const MAX_ROWS = 500;

/**
 * The baseline of a write that adds to a list, from that list's newest rows. Ids only grow, and the time is GitHub's
 * own, so whatever lies past both was made later.
 */
export function watermark(rows: Row[]): JsonObject {
  const times = rows.flatMap(({ created_at }) => created_at ?? []);
  return { last_id: rows.reduce((last, { id }) => Math.max(last, id), 0), last_time: times.toSorted().at(-1) };
}

export function isPastWatermark({ id, created_at }: Row, { baseline: { last_id, last_time } }: Interrupted): boolean {
  const isOlder = typeof last_time === "string" && created_at !== undefined && created_at < last_time;
  return id > Number(last_id) && !isOlder;
}

interface Search<Found> {
  /** Reads the list. It may leave out what was last updated before `since`, and what others wrote. */
  list: (filter: { since?: string; viewer: string }, options: { limit: number }) => Promise<Found[]>;
  /** Whether a row says what the write says. */
  matches: (row: Found) => boolean;
  /** Whether a row that has been updated since it was made could once have matched. By default none could. */
  couldHaveMatched?: (row: Found) => boolean;
}

/** What an interrupted write created: the caller's first matching row past the `watermark`. Otherwise it reads nothing. */
export async function findCreated<Found extends Row>(
  { github, interrupted }: Context,
  { list, matches, couldHaveMatched }: Search<Found>,
): Promise<Found | undefined> {
  if (!interrupted) return undefined;
  const viewer = await readViewer(github);
  const rows = await list({ since: secondBefore(interrupted.baseline.last_time), viewer }, { limit: MAX_ROWS });
  const own = rows.filter((row) => row.user?.login === viewer && isPastWatermark(row, interrupted));
  const created = own.toSorted((a, b) => a.id - b.id).find(matches);
  if (created) return created;
  if (rows.length === MAX_ROWS) throw cannotTell("too much has been written there since");
  if (own.some((row) => row.updated_at !== row.created_at && couldHaveMatched?.(row)))
    throw cannotTell("something that you wrote there since has been edited");
  return undefined;
}

/** GitHub describes `since` as "after", and its times have whole seconds. */
export function secondBefore(time: unknown): string | undefined {
  return typeof time === "string" ? new Date(Date.parse(time) - 1000).toISOString().replace(".000", "") : undefined;
}
