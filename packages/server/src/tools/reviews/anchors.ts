import type { AddCommentToPendingReviewInput } from "@hubward/core";

/** Where in a diff a comment goes. Without a line, it is about the whole file. */
export type Anchor = Pick<AddCommentToPendingReviewInput, "path" | "line" | "side" | "startLine" | "startSide">;

export interface ReviewComment extends Anchor {
  body: string;
}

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

/** A review's comments as members of a preview, so that a person reads each one under its place. */
export function previewOf(comments: ReviewComment[]): Record<string, string> {
  return Object.fromEntries(
    comments.map((comment, index) => [`${index + 1}. ${JSON.stringify(describeAnchor(comment))}`, comment.body]),
  );
}
