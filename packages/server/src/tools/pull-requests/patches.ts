import type { Context } from "../../operation.ts";
import type { PullFile } from "./files.ts";
import type { Folding } from "./folding.ts";

type Stat = Pick<PullFile, "filename" | "previous_filename" | "status" | "additions" | "deletions">;

const LETTERS = { added: "A", removed: "D", modified: "M", renamed: "R", copied: "C", changed: "T", unchanged: "M" };

/** Git's letter for the status, lines added and removed, and the path: `M +3 -1 src/cart.js`. */
export function statLine({ filename, previous_filename, status, additions, deletions }: Stat): string {
  const from = previous_filename === undefined ? "" : `${quoted(previous_filename)} => `;
  return `${LETTERS[status]} +${additions} -${deletions} ${from}${quoted(filename)}`;
}

/** Takes the files that `folding` names out of a diff. One that is renamed stays. */
export function foldDiff(diff: string, folding: Folding): { kept: string; folded: string[] } {
  const folded: string[] = [];
  // Not `^`, which also matches after a carriage return inside a line.
  const kept = diff.split(/(?<=\n)(?=diff --git )/).filter((section) => {
    const header = section.slice(0, section.indexOf("\n"));
    const filename = header.slice((header.length + "diff --git a/ b/".length) / 2);
    const start = section.indexOf("\n@@ ");
    if (header !== `diff --git a/${filename} b/${filename}` || start < 0 || !folding(filename)) return true;
    const [head, hunks] = [section.slice(0, start), section.slice(start)];
    const status = head.includes("\n--- /dev/null")
      ? "added"
      : head.includes("\n+++ /dev/null")
        ? "removed"
        : "modified";
    const count = (sign: string): number => hunks.split(`\n${sign}`).length - 1;
    folded.push(statLine({ filename, status, additions: count("+"), deletions: count("-") }));
    return false;
  });
  return { kept: kept.join(""), folded };
}

/** GitHub's list has each file's hunks but not its header, so modes and blob ids are missing from the result. */
export function joinPatches(files: PullFile[], warn: Context["warn"]): string {
  const omitted = files.filter(({ patch, status }) => patch === undefined && status !== "renamed").length;
  if (omitted > 0) warn(`GitHub gives no patch for ${omitted} of these files: they are binary, empty or too large.`);
  return files.map(toDiff).join("");
}

function toDiff({ filename, previous_filename = filename, status, patch }: PullFile): string {
  const [from, to] = [quoted(`a/${previous_filename}`), quoted(`b/${filename}`)];
  const lines = [`diff --git ${from} ${to}`];
  if (status === "renamed") lines.push(`rename from ${quoted(previous_filename)}`, `rename to ${quoted(filename)}`);
  if (patch !== undefined)
    lines.push(
      `--- ${status === "added" ? "/dev/null" : from}`,
      `+++ ${status === "removed" ? "/dev/null" : to}`,
      patch,
    );
  return `${lines.join("\n")}\n`;
}

/** Unquoted, a name with a line break could pass for lines of the diff. */
export function quoted(path: string): string {
  const json = JSON.stringify(path);
  return json === `"${path}"` ? path : json;
}
