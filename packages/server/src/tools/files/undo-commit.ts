import type { Inverse } from "@hubward/changes";
import type { FileCommit } from "@hubward/core";
import { isObject, resource } from "@hubward/core/internal";
import type { Pins, Plan } from "../../operation.ts";
import { deletionOf } from "../commits/undo-branch.ts";
import { inverse } from "../shared/inverse.ts";
import type { Head } from "./branch.ts";
import type { FileChange } from "./file-change.ts";
import type { NewCommit } from "./write-commit.ts";

type WayBack = Pick<Plan<FileCommit>, "undoWith" | "irreversible" | "undoLeaves">;

/** A commit on `parent` is undone by one that restores its files from there, so the journal holds no content. */
export function undoOfCommit(
  { branch, message, changes, bypass_rules }: NewCommit & { bypass_rules?: boolean },
  parent: Head | undefined,
): WayBack {
  if (!parent) return { irreversible: "A repository's first commit has no earlier state to go back to." };
  const place = { ...branch.repository, branch: branch.name, bypass_rules };
  const revert = (commit: { sha: string }): Inverse => ({
    ...inverse(
      "push_files",
      {
        ...place,
        message: revertMessage(message, `commit ${commit.sha}`),
        files: changes.map(({ path }) => ({ path, restore: parent.sha })),
      },
      filePins(branch.name, changes, "after"),
    ),
    reverts: { sha: commit.sha, parent: parentOf(commit) ?? parent.sha },
  });
  return {
    undoWith: ({ commit }) => [
      ...(commit.sha === parent.sha ? [] : [revert(commit)]),
      ...(branch.exists ? [] : [deletionOf(place, commit.sha)]),
    ],
    undoLeaves: branch.exists ? "The commit stays in the history." : undefined,
  };
}

/** GitHub puts a commit of one file on whatever the head is by then. */
function parentOf(commit: object): string | undefined {
  const first: unknown = "parents" in commit && Array.isArray(commit.parents) ? commit.parents[0] : undefined;
  return isObject(first) && typeof first.sha === "string" ? first.sha : undefined;
}

/** What a commit that only restores files rests on: those files, and no others. */
export function filePins(branch: string, changes: FileChange[], side: "before" | "after"): Pins {
  return Object.fromEntries(
    changes.map(({ path, [side]: file }) => [
      resource.file(branch, path),
      { blob_sha: file?.sha ?? "none", mode: file?.mode ?? "none" },
    ]),
  );
}

export function revertMessage(message: string, what: string): string {
  return `Revert "${subjectOf(message)}"\n\nThis reverts ${what}.`;
}

export function subjectOf(message: string): string {
  return message.trim().split(/\r?\n/, 1)[0] ?? "";
}
