import type { AddCommentToPendingReviewInput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import { listsAllFiles, type PullFile } from "../pull-requests/files.ts";
import type { Pull } from "../pull-requests/pull-request.ts";

/** Where in a diff a comment goes. Without a line, it is about the whole file. */
export type Anchor = Pick<AddCommentToPendingReviewInput, "path" | "line" | "side" | "startLine" | "startSide">;

type Side = NonNullable<Anchor["side"]>;
type Hunk = Record<Side, { first: number; last: number }>;

/** In the form that GitHub accepts: with explicit sides, and no range of a single line. */
export function toAnchor({ path, line, side = "RIGHT", startLine, startSide = side }: Anchor): Anchor {
  if (line === undefined) return { path };
  const isRange = startLine !== undefined && (startLine !== line || startSide !== side);
  return { path, line, side, ...(isRange && { startLine, startSide }) };
}

export function describeAnchor({ path, line, side, startLine }: Anchor): string {
  const lines = [startLine, line].filter((number) => number !== undefined).join("-");
  return `${path}${lines && `:${lines}`}${side === "LEFT" ? " (old file)" : ""}`;
}

/** GitHub refuses a whole review for one line outside the diff, and does not say which. This names them all. */
export function requireInDiff(anchors: Anchor[], pull: Pull, changed: PullFile[]): void {
  const files = new Map(changed.map((file) => [file.filename, file]));
  const faults = anchors.flatMap((anchor) => {
    const file = files.get(anchor.path);
    const fault = file ? faultIn(file, anchor) : listsAllFiles(pull) && "is not a file that this pull request changes";
    return fault ? [`${describeAnchor(anchor)} ${fault}`] : [];
  });
  if (faults.length === 0) return;
  throw invalidArguments(
    faults.join("; "),
    "Nothing was written. Move each comment into one such range, or say it in the review's body.",
  );
}

function faultIn(
  { patch, changes }: PullFile,
  { line, side = "RIGHT", startLine, startSide = side }: Anchor,
): string | undefined {
  // Without the patch of a very large file, only GitHub can tell.
  if (line === undefined || (patch === undefined && changes > 0)) return undefined;
  if (startLine !== undefined && startSide === side && startLine > line) return "ends before it starts";
  const hunks = hunksOf(patch ?? "");
  const holds = (hunk: Hunk, where: Side, number: number): boolean =>
    hunk[where].first <= number && number <= hunk[where].last;
  if (hunks.some((hunk) => holds(hunk, side, line) && holds(hunk, startSide, startLine ?? line))) return undefined;
  return `is not within one range of the diff (RIGHT: ${rangesOn("RIGHT", hunks)}; LEFT: ${rangesOn("LEFT", hunks)})`;
}

function hunksOf(patch: string): Hunk[] {
  const span = (start = "", count = "1"): Hunk[Side] => ({
    first: Number(start),
    last: Number(start) + Number(count) - 1,
  });
  const headers = patch.matchAll(/(?:^|\n)@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/g);
  return [...headers].map(([, oldStart, oldCount, newStart, newCount]) => ({
    LEFT: span(oldStart, oldCount),
    RIGHT: span(newStart, newCount),
  }));
}

function rangesOn(side: Side, hunks: Hunk[]): string {
  const spans = hunks.map((hunk) => hunk[side]).filter(({ first, last }) => first <= last);
  return spans.map(({ first, last }) => `${first}-${last}`).join(", ") || "none";
}

/** A review's comments as members of a preview, so that a person reads each one under its place. */
export function previewOf(comments: (Anchor & { body: string })[]): Record<string, string> {
  return Object.fromEntries(
    comments.map((comment, index) => [`${index + 1}. ${JSON.stringify(describeAnchor(comment))}`, comment.body]),
  );
}
