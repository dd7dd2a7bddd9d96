import { diff } from "../../git/diff.ts";
import { diffOf, type PullRequest } from "../pulls/pull.ts";

export type Side = "LEFT" | "RIGHT";

/** Where a request wants a comment: at a line, at a position in the patch, or with neither on the whole file. */
export interface Placement {
  path: string;
  line?: number | null;
  side?: Side | null;
  startLine?: number | null;
  startSide?: Side | null;
  position?: number | null;
}

/** A place in the diff at one commit. */
export interface Anchor {
  sha: string;
  path: string;
  /** Null for the whole file. */
  line: number | null;
  side: Side;
  startLine: number | null;
  startSide: Side | null;
  position: number;
  /** The hunk, down to the line. */
  diffHunk: string;
}

interface Row {
  text: string;
  /** The index of its hunk's header. */
  hunk: number;
  LEFT?: number;
  RIGHT?: number;
}

/** The anchor, or what is wrong with the placement. */
export function locate(pull: PullRequest, sha: string, wanted: Placement): Anchor | string {
  const { path, line, position, startLine = null } = wanted;
  const file = diffOf(pull, sha).files.find((candidate) => candidate.path === path);
  if (!file) return "Path could not be resolved";
  if (line == null && position == null) {
    return { sha, path, line: null, side: "RIGHT", startLine: null, startSide: null, position: 1, diffHunk: "" };
  }

  const rows = rowsOf(file.patch);
  const index = line == null ? (position ?? -1) : rows.findIndex((row) => row[wanted.side ?? "RIGHT"] === line);
  const row = rows[index];
  const side = line == null ? (row?.RIGHT === undefined ? "LEFT" : "RIGHT") : (wanted.side ?? "RIGHT");
  const number = row?.[side];
  if (!row || number === undefined) return `${line == null ? "Position" : "Line"} could not be resolved`;

  const startSide = startLine === null ? null : (wanted.startSide ?? side);
  const start = startSide && rows.findIndex((candidate) => candidate[startSide] === startLine);
  if (start !== null && rows[start]?.hunk !== row.hunk) return "Start line must be part of the same hunk as the line";
  if (start !== null && start >= index) return "Start line must precede the end line";
  const diffHunk = rows
    .slice(row.hunk, index + 1)
    .map(({ text }) => text)
    .join("\n");
  return { sha, path, line: number, side, startLine, startSide, position: index, diffHunk };
}

/** Where an anchor is at the pull request's head. Absent once its line has changed, which makes a comment outdated. */
export function follow(pull: PullRequest, anchor: Anchor): Anchor | undefined {
  if (anchor.sha === pull.head.sha) return anchor;
  const since = diff(pull.repository.git, anchor.sha, pull.head.sha).files.find(({ path }) => path === anchor.path);
  const rows = rowsOf(since?.patch);
  const move = (line: number | null, side: Side | null): number | null | undefined =>
    line === null || side === "LEFT" ? line : lineAfter(rows, line);
  const [line, startLine] = [move(anchor.line, anchor.side), move(anchor.startLine, anchor.startSide)];
  if (line === undefined || startLine === undefined) return undefined;
  const moved = locate(pull, pull.head.sha, { ...anchor, line, startLine, position: null });
  return typeof moved === "string" ? undefined : moved;
}

/** The number that a line has after a patch, unless the patch removes it. */
function lineAfter(rows: Row[], line: number): number | undefined {
  const own = rows.find((row) => row.LEFT === line);
  if (own) return own.RIGHT;
  // Between hunks, lines shift as the last unchanged one before them did.
  const above = rows.findLast(({ LEFT, RIGHT }) => LEFT !== undefined && RIGHT !== undefined && LEFT < line);
  return line + (above?.RIGHT ?? 0) - (above?.LEFT ?? 0);
}

function rowsOf(patch: string | undefined): Row[] {
  let [hunk, left, right] = [0, 0, 0];
  return (patch?.split("\n") ?? []).map((text, index) => {
    const header = /^@@ -(\d+)\S* \+(\d+)/.exec(text);
    if (header) [hunk, left, right] = [index, Number(header[1]), Number(header[2])];
    return {
      text,
      hunk,
      LEFT: /^[ -]/.test(text) ? left++ : undefined,
      RIGHT: /^[ +]/.test(text) ? right++ : undefined,
    };
  });
}
