import type { Inverse } from "@hubward/changes";
import type { FileCommit } from "@hubward/core";
import { resource } from "@hubward/core/internal";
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
  if (!branch.exists) return { undoWith: ({ commit }) => [deletionOf(place, commit.sha)] };
  const revert = (sha: string): Inverse =>
    inverse(
      "push_files",
      {
        ...place,
        message: `Revert "${subjectOf(message)}"\n\nThis reverts commit ${sha}.`,
        files: changes.map(({ path }) => ({ path, restore: parent.sha })),
      },
      filePins(branch.name, changes, "after"),
    );
  return { undoWith: ({ commit }) => [revert(commit.sha)], undoLeaves: "The commit stays in the history." };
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

function subjectOf(message: string): string {
  return message.trim().split(/\r?\n/, 1)[0] ?? "";
}
