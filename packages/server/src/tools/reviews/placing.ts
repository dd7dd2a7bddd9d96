import { type Failure, invalidArguments } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { listsAllFiles, type PullFile } from "../pull-requests/files.ts";
import { type Hunk, parseHunks, rowsOn, type Side } from "../pull-requests/hunks.ts";
import type { Pull } from "../pull-requests/pull-request.ts";
import { describeAnchor, type ReviewComment, toAnchor } from "./anchors.ts";
import type { Code } from "./code-preview.ts";
import { findQuote, type Match } from "./quote.ts";
import { suggestionsIn } from "./suggestions.ts";

export interface WantedComment extends ReviewComment {
  quote?: string;
}

export interface Placed {
  comment: ReviewComment;
  /** Absent for a whole file, and where GitHub gives no patch. */
  code?: Code;
}

/** The diff under review. */
export interface Changes {
  files: PullFile[];
  isComplete: boolean;
}

type Tools = Pick<Context, "redactor" | "warn">;

const MAX_FILES_COMPARED = 300;
const MAX_PLACES_NAMED = 10;

export function isOnFile({ line, quote }: WantedComment): boolean {
  return line === undefined && quote === undefined;
}

export function changesAtHead(pull: Pull, files: PullFile[]): Changes {
  return { files, isComplete: listsAllFiles(pull) };
}

/** The diff as it was at an earlier commit, whose lines a review of that commit goes by. */
export async function readChangesAt({ base }: Pull, sha: string, { github }: Context): Promise<Changes> {
  const range = { owner: base.repo.owner.login, repo: base.repo.name, basehead: `${base.sha}...${sha}`, per_page: 1 };
  const { files = [] } = await github.rest("GET /repos/{owner}/{repo}/compare/{basehead}", range);
  return { files, isComplete: files.length < MAX_FILES_COMPARED };
}

export function placeComment(comment: WantedComment, changes: Changes, tools: Tools): Placed {
  const found = placer(changes, tools)(comment);
  if (typeof found === "string") throw misplaced([found]);
  return found;
}

/** GitHub refuses a whole review for one line outside the diff, and does not say which. This names them all. */
export function placeComments(comments: WantedComment[], changes: Changes, tools: Tools): Placed[] {
  const found = comments.map(placer(changes, tools));
  const faults = found.filter((one) => typeof one === "string");
  if (faults.length > 0) throw misplaced(faults);
  return found.filter((one) => typeof one !== "string");
}

function misplaced(faults: string[]): Failure {
  const hint = "Nothing was written. Put each comment on lines of the diff, or on the whole file.";
  return invalidArguments(faults.join("; "), hint);
}

function placer({ files, isComplete }: Changes, tools: Tools): (comment: WantedComment) => Placed | string {
  const byPath = new Map(files.map((file) => [file.filename, file]));
  const parsed = new Map<string, Hunk[]>();
  return (comment) => {
    const { path } = comment;
    const file = byPath.get(path);
    const patch = file?.patch ?? (file?.changes === 0 ? "" : undefined);
    if (patch !== undefined && !parsed.has(path)) parsed.set(path, parseHunks(patch, tools.redactor));
    const found =
      !file && isComplete ? "is not a file that this pull request changes" : place(comment, parsed.get(path), tools);
    return typeof found === "string" ? `${describeAnchor(toAnchor(comment))} ${found}` : found;
  };
}

/** Gives a string for a fault. Without `hunks`, as for a very large file, only GitHub can tell whether a line will do. */
function place(wanted: WantedComment, hunks: Hunk[] | undefined, { warn }: Tools): Placed | string {
  const { quote, body } = wanted;
  if (wanted.startLine !== undefined && wanted.line === undefined) return "has a `startLine` but no `line`";
  if (quote !== undefined && !hunks) return "has no patch on GitHub to find a `quote` in";
  const match = quote === undefined ? undefined : choose(findQuote(quote, hunks ?? [], wanted.side), wanted);
  if (typeof match === "string") return match;
  const quoted = match && { side: match.side, ...(!wanted.startLine && { startLine: match.first, line: match.last }) };
  const comment = { ...toAnchor({ ...wanted, ...quoted }), body };
  if (match?.isPartial && suggestionsIn(body).length > 0)
    warn(`The suggestion replaces all of ${describeAnchor(comment)}, not only what was quoted.`);

  const { line, side = "RIGHT", startLine = line, startSide = side } = comment;
  if (line === undefined) return { comment };
  if (!hunks) {
    warn(`The code at ${describeAnchor(comment)} cannot be shown, as GitHub gives no patch for that file.`);
    return { comment };
  }
  for (const hunk of hunks) {
    const first = hunk.findIndex((row) => row[startSide] === startLine);
    const last = hunk.findIndex((row) => row[side] === line);
    if (first >= 0 && last >= 0)
      return first > last ? "ends before it starts" : { comment, code: { hunk, first, last } };
  }
  return `is not within one range of the diff (RIGHT: ${rangesOn("RIGHT", hunks)}; LEFT: ${rangesOn("LEFT", hunks)})`;
}

/** Beside a quote, lines choose among its places, and are checked by it. */
function choose(matches: Match[], { line, startLine }: WantedComment): Match | string {
  if (matches.length === 0) return "does not have its `quote` within one range of the diff";
  const fitting = matches.filter(({ first, last }) => {
    if (line === undefined) return true;
    return startLine === undefined ? first <= line && line <= last : startLine <= first && last <= line;
  });
  const [match] = fitting;
  if (match && (fitting.length === 1 || startLine !== undefined)) return match;
  const places = matches
    .slice(0, MAX_PLACES_NAMED)
    .map(({ first, last }) => (first === last ? first : `${first}-${last}`))
    .join(", ");
  const where = matches.length > MAX_PLACES_NAMED ? `${places} and more` : places;
  return match
    ? `has its \`quote\` in several places (${where}): quote more, or add \`line\``
    : `does not have its \`quote\`, which is at ${where}`;
}

function rangesOn(side: Side, hunks: Hunk[]): string {
  const spans = hunks.map((hunk) => rowsOn(side, hunk)).filter((rows) => rows.length > 0);
  return spans.map((rows) => `${rows[0]?.[side]}-${rows.at(-1)?.[side]}`).join(", ") || "none";
}
