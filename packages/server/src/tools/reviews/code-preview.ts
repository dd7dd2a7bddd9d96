import { REDACTED } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import type { Redactor } from "../../result/redactor.ts";
import { writingBack } from "../../result/write-back.ts";
import { type Hunk, parseHunks, type Row, rowsOn, type Side } from "../pull-requests/hunks.ts";
import { quoted } from "../pull-requests/patches.ts";
import { type Anchor, describeAnchor, type ReviewComment } from "./anchors.ts";
import { suggestionsIn } from "./suggestions.ts";

/** The rows of a hunk that a comment is on, by index. */
export interface Code {
  hunk: Hunk;
  first: number;
  last: number;
}

const CONTEXT_LINES = 3;

/** What an existing comment is on. GitHub keeps its hunk down to its last line, as that was when it was written. */
export function codeOf(diffHunk: string, anchor: Anchor, redactor: Redactor): Code | undefined {
  const { line, side = "RIGHT", startLine = line, startSide = side } = anchor;
  const hunk = parseHunks(diffHunk, redactor).at(-1);
  const end = hunk?.at(-1)?.[side];
  if (line === undefined || startLine === undefined || !hunk || end === undefined) return undefined;
  // The lines may have moved since, but not apart.
  const start = startSide === side ? end - (line - startLine) : startLine;
  const first = hunk.findIndex((row) => row[startSide] === start);
  return { hunk, first: Math.max(first, 0), last: hunk.length - 1 };
}

/** A unified diff of the code under each comment: unchanged, or as its suggestion would change it. */
export function previewCode(
  placed: { comment: ReviewComment; code?: Code }[],
  warn: Context["warn"],
): string | undefined {
  const parts = placed.map(({ comment, code }, index) => {
    const name = placed.length > 1 ? `comment ${index + 1}` : "the comment";
    const suggestions = suggestionsIn(comment.body);
    const rows = code?.hunk.slice(code.first, code.last + 1) ?? [];
    const canApply = comment.side === "RIGHT" && comment.startSide !== "LEFT";
    if (suggestions.length > 0 && !canApply)
      warn(`The suggestion on ${describeAnchor(comment)} cannot be applied: it must be on lines of the new file.`);
    if (!code) return "";

    const replaced = rowsOn("RIGHT", rows);
    const hunks = (canApply ? suggestions : []).map((lines) => {
      if (replaced.some(({ isRedacted }) => isRedacted) && lines.some((line) => line.includes(REDACTED)))
        throw writingBack();
      if (lines.join("\n") === replaced.map(({ text }) => text).join("\n") && lines.length === replaced.length)
        warn(`The suggestion on ${describeAnchor(comment)} changes nothing.`);
      return showSuggestion(code, lines, name);
    });
    const header = [`--- ${quoted(`a/${comment.path}`)}`, `+++ ${quoted(`b/${comment.path}`)}`];
    return [...header, ...(hunks.length > 0 ? hunks.flat() : showLines(code, comment, name)), ""].join("\n");
  });
  return parts.join("") || undefined;
}

function showSuggestion({ hunk, first, last }: Code, lines: string[], name: string): string[] {
  const above = rowsOn("RIGHT", hunk.slice(0, first)).slice(-CONTEXT_LINES);
  const replaced = rowsOn("RIGHT", hunk.slice(first, last + 1));
  const below = rowsOn("RIGHT", hunk.slice(last + 1)).slice(0, CONTEXT_LINES);
  const start = (above[0] ?? replaced[0])?.RIGHT ?? 0;
  const kept = above.length + below.length;
  return [
    `@@ -${span(start, kept + replaced.length)} +${span(start, kept + lines.length)} @@ ${name} suggests`,
    ...signed(" ", above),
    ...signed("-", replaced),
    ...lines.map((line) => `+${line}`),
    ...signed(" ", below),
  ];
}

/** As on GitHub's page, the code ends at the comment's line. Only a range over both sides keeps the pull request's signs. */
function showLines({ hunk, first, last }: Code, { side = "RIGHT", startSide = side }: Anchor, name: string): string[] {
  const on = hunk.slice(first, last + 1);
  if (startSide !== side) {
    const spanOn = (where: Side): string => {
      const rows = rowsOn(where, on);
      return span(rows[0]?.[where] ?? 0, rows.length);
    };
    const header = `@@ -${spanOn("LEFT")} +${spanOn("RIGHT")} @@ ${name} is on this part of the pull request's diff`;
    return [header, ...on.map(({ sign, text }) => sign + text)];
  }
  const own = rowsOn(side, on);
  const rows = [...rowsOn(side, hunk.slice(0, first)).slice(-CONTEXT_LINES), ...own];
  const range = span(rows[0]?.[side] ?? 0, rows.length);
  const which = `the last ${own.length > 1 ? `${own.length} lines` : "line"} below${side === "LEFT" ? ", in the old file" : ""}`;
  return [`@@ -${range} +${range} @@ ${name} is on ${which}`, ...signed(" ", rows)];
}

function span(start: number, count: number): string {
  return `${count === 0 ? Math.max(start - 1, 0) : start},${count}`;
}

function signed(sign: string, rows: Row[]): string[] {
  return rows.map(({ text }) => sign + text);
}
