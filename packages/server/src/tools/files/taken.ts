import type { JsonObject } from "@hubward/core/internal";
import { textDiff } from "../shared/text-diff.ts";
import { textOf } from "./blob.ts";
import type { Blobs } from "./blobs.ts";
import { type FileChange, formerOf } from "./file-change.ts";
import { MODES } from "./tree.ts";

/**
 * What a commit takes from other commits, as the `files` of a call that would write the same. Without `blobs`, a content
 * that the preview does not show is left empty.
 */
export function readTaken(changes: FileChange[], blobs?: Blobs): Promise<JsonObject[]> {
  return Promise.all(changes.filter(({ isTaken }) => isTaken).map((change) => readAsArguments(change, blobs)));
}

async function readAsArguments(change: FileChange, blobs: Blobs | undefined): Promise<JsonObject> {
  const { path, after, source } = change;
  if (!after) return { path, delete: true };
  const former = formerOf(change);
  const executable = after.mode === (former?.mode ?? MODES.file) ? undefined : after.mode === MODES.executable;
  const file = { path, from: source?.path, executable };
  if (after.sha === former?.sha) return file;
  const bytes = after.bytes ?? (after.mode === MODES.submodule ? undefined : await blobs?.read(after));
  const [from, to] = [former?.bytes, bytes].map((side) => side && textOf(side));
  if (to === undefined) return { ...file, content: bytes?.toString("base64") ?? "", encoding: "base64" };
  if (from === undefined) return { ...file, content: to };
  const [, , ...rows] = textDiff("", from, to).split("\n");
  const signed = (sign: string): string => rows.flatMap((row) => (row[0] === sign ? `${row.slice(1)}\n` : [])).join("");
  return { ...file, edits: [{ old_text: signed("-"), new_text: signed("+") }] };
}
