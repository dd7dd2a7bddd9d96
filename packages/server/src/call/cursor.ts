import { invalidArguments, isObject, mapValues } from "@hubward/core/internal";
import type { Position } from "@hubward/github";
import type { Place } from "../operation.ts";
import type { Path } from "../result/split.ts";
import type { Call } from "./call.ts";

/** Where a read goes on. It grants nothing that the call's arguments do not, so it is not signed. */
export interface Cursor {
  /** Which page to get from GitHub. */
  place: Place;
  /** The first row of that answer that is on this page, where it has rows for several. */
  row?: number;
  /** Where in the answer to start. */
  path: Path;
  /** A fingerprint of the value that `path` leads into, to notice when it has changed. */
  check?: string;
}

const TAG_LENGTH = 6;

export function writeCursor(call: Call, cursor: Cursor): string {
  const {
    place: { position = {}, skip = 0 },
    path,
    check = "",
    row,
  } = cursor;
  return (
    tagOf(call) +
    Buffer.from(JSON.stringify([position, skip, path, check, ...(row ? [row] : [])])).toString("base64url")
  );
}

/** The call's cursor or, without one, the start that its paging arguments name. */
export function readCursor(call: Call): Cursor {
  const { cursor, page, after, before } = call.args;
  if (typeof cursor !== "string") return { place: { position: toPosition({ page, after, before }) }, path: [] };

  const [position, skip, path, check, row = 0] = cursor.startsWith(tagOf(call)) ? decode(cursor.slice(TAG_LENGTH)) : [];
  if (
    !isObject(position) ||
    !isCount(skip) ||
    !isCount(row) ||
    !Array.isArray(path) ||
    !path.every(isStep) ||
    typeof check !== "string"
  ) {
    throw invalidArguments(
      "`cursor` does not belong to this call",
      "Send it exactly as `next` gave it, with the arguments of the call that returned it, or leave it out to start again.",
    );
  }
  return { place: { position: toPosition(position), skip }, row, path, check: check || undefined };
}

/** Ties a cursor to its call: with other arguments it would point at the wrong rows. */
function tagOf(call: Call): string {
  return call.digest.slice(0, TAG_LENGTH);
}

function decode(text: string): unknown[] {
  try {
    const value: unknown = JSON.parse(Buffer.from(text, "base64url").toString());
    return Array.isArray(value) ? value : [];
  } catch {
    return [];
  }
}

function toPosition(parameters: Record<string, unknown>): Position {
  return mapValues(parameters, (value) =>
    typeof value === "string" || typeof value === "number" ? String(value) : undefined,
  );
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

function isStep(value: unknown): value is Path[number] {
  return typeof value === "string" || isCount(value);
}
