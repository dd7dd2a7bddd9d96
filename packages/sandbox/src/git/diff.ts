import { attached } from "../world/world.ts";
import type { GitStore } from "./store.ts";

export interface FileDiff {
  path: string;
  previousPath: string | undefined;
  status: "added" | "removed" | "modified" | "renamed" | "changed";
  /** Its blob after the change, or before it was removed. */
  sha: string;
  additions: number;
  deletions: number;
  /** Its hunks. Absent for a binary file, and where no line changed. */
  patch: string | undefined;
}

export interface Diff {
  files: readonly FileDiff[];
  text: string;
}

const STATUSES: Record<string, FileDiff["status"]> = { A: "added", D: "removed", R: "renamed", T: "changed" };
const FILE_HEADER = "\ndiff --git ";

/** The difference between two commits or trees. */
export function diff(git: GitStore, from: string, to: string): Diff {
  return diffIn(git.ask("diff-tree", "-r", "-z", "--find-renames", "--patch-with-raw", from, to));
}

/** The commits that `to` has and `from` lacks, as mail for `git am`. */
export function patchSeries(git: GitStore, from: string, to: string): string {
  return git.ask("format-patch", "--stdout", "--no-signature", `${from}..${to}`).toString();
}

const diffIn = attached((answer: Buffer): Diff => {
  const output = answer.toString();
  // A record for each file comes first. Every field of it ends in a zero, and one more ends them all.
  const split = output.indexOf("\0\0");
  const fields = output.slice(0, Math.max(split, 0)).split("\0").values();
  const text = output.slice(split + 2);
  const sections = `\n${text}`.replace(/\n$/, "").split(FILE_HEADER).slice(1).values();

  const files: FileDiff[] = [];
  for (const record of split < 0 ? [] : fields) {
    const [, , before = "", after = "", letters = ""] = record.split(" ");
    const status = STATUSES[letters.charAt(0)] ?? "modified";
    const previousPath = status === "renamed" ? next(fields) : undefined;
    // Git shows a file that changes type as removed and then added.
    const patches = status === "changed" ? [next(sections), next(sections)] : [next(sections)];
    const patch = patches.flatMap(hunksIn).join("\n") || undefined;
    files.push({
      path: next(fields),
      previousPath,
      status,
      sha: status === "removed" ? before : after,
      additions: patch?.match(/\n\+/g)?.length ?? 0,
      deletions: patch?.match(/\n-/g)?.length ?? 0,
      patch,
    });
  }
  return { files, text };
});

export function totals(files: readonly FileDiff[]): { additions: number; deletions: number } {
  return {
    additions: files.reduce((sum, { additions }) => sum + additions, 0),
    deletions: files.reduce((sum, { deletions }) => sum + deletions, 0),
  };
}

function next(items: Iterator<string, undefined>): string {
  return items.next().value ?? "";
}

function hunksIn(section: string): string[] {
  const start = section.indexOf("\n@@ ");
  return start < 0 ? [] : [section.slice(start + 1)];
}
