import type { FileCommit } from "@hubward/core";
import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Context, Pins, Plan } from "../../operation.ts";
import { requireBypass } from "../commits/bypass.ts";
import { branchName } from "../commits/refs.ts";
import { readBlob, readPath } from "./blob.ts";
import { type Branch, readBranch } from "./branch.ts";
import { type Base, type FileChange, isChanged, statusOf, toFileChange } from "./file-change.ts";
import { fileDiff } from "./file-diff.ts";
import { type FileArguments, toFileRequests } from "./file-request.ts";
import { warnOfSurprises } from "./surprises.ts";
import { openTree } from "./tree.ts";
import { writeCommit } from "./write-commit.ts";

interface CommitInput extends RepositoryName {
  branch: string;
  message: string;
  files: FileArguments[];
  createsBranch?: boolean;
  bypass_rules?: boolean;
}

/** The one operation behind every tool that commits. */
export async function commitFiles(input: CommitInput, context: Context): Promise<Plan<FileCommit>> {
  const { owner, repo, message } = input;
  const { github, warn } = context;
  const requests = toFileRequests(input.files);
  const branch = await readBranch(github, { owner, repo }, branchName(input.branch));
  const { repository, name, exists, head } = branch;
  if (!exists && head && !input.createsBranch) {
    throw new Failure("not_found", `There is no branch called ${name}.`, { hint: "`create_branch` makes one." });
  }

  const base: Base = {
    entryAt: head ? openTree(github, repository, head.tree) : async () => undefined,
    read: (sha) => readBlob(github, repository, sha),
    readPath: async (path) => head && readPath(github, { ...repository, path, ref: head.sha }),
  };
  const all = await Promise.all(
    requests.map(async (request) => {
      const change = await toFileChange(request, base, context.redactor);
      warnOfSurprises(request, change, context);
      return change;
    }),
  );
  const changes = all.filter(isChanged);
  const ref = `refs/heads/${name}`;
  const advice = "Commit to another branch, and open a pull request.";
  if (!exists || changes.length > 0) requireBypass({ branch: name, rules: branch.rules, advice }, input, warn);
  return {
    summary: `Commit ${changes.length === 1 ? "1 file" : `${changes.length} files`} to ${describe(branch)}`,
    target: { branch: name, head: head?.sha },
    change: {
      after: { message, files: changes.map((change) => `${change.path} (${statusOf(change)})`) },
      // A long preview is cut at its end, where one bulky file must not push out the others.
      diff: changes
        .map(fileDiff)
        .toSorted((a, b) => a.length - b.length)
        .join(""),
    },
    pins: pinsOf(branch, all),
    unchanged: exists && head && changes.length === 0 ? { ref, commit: head } : undefined,
    async commit(writer, attempt) {
      const { commit, landed } = await writeCommit({ branch, message, changes }, { writer, attempt, warn });
      const files = landed.map((change) => ({ path: change.path, status: statusOf(change), sha: change.after?.sha }));
      return { ref, commit, files };
    },
  };
}

function describe({ name, exists, isDefault, head }: Branch): string {
  if (!head) return `${name}, the first branch of this empty repository`;
  if (!exists) return `a new branch ${name}, created from the default branch`;
  return `the ${isDefault ? "default " : ""}branch ${name}`;
}

/** A change to one file rests on that file alone, so commits to others do not void its preview. */
function pinsOf({ exists, head }: Branch, [only, ...others]: FileChange[]): Pins {
  if (only && others.length === 0 && exists) return { blob_sha: only.before?.sha ?? "none" };
  return { [exists ? "head_sha" : "from_sha"]: head?.sha ?? "none" };
}
