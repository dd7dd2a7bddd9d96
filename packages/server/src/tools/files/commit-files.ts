import type { FileCommit } from "@hubward/core";
import { type RepositoryName, resource } from "@hubward/core/internal";
import type { Context, Pins, Plan } from "../../operation.ts";
import { requireBypass } from "../commits/bypass.ts";
import { branchName, branchPins } from "../commits/refs.ts";
import { allOrFaults } from "../shared/all-faults.ts";
import { openBase } from "./base.ts";
import { type Branch, readBranch } from "./branch.ts";
import { type FileChange, isChanged, statusOf, toFileChange } from "./file-change.ts";
import { fileDiff } from "./file-diff.ts";
import { type FileArguments, toFileRequests } from "./file-request.ts";
import { commitBaseline, recoverCommit } from "./interrupted-commit.ts";
import { requireBranch } from "./new-branch.ts";
import { warnOfPathSlips } from "./path-slips.ts";
import { asSigned, canSign, readSignatureNeed } from "./signed-commit.ts";
import { warnOfSurprises } from "./surprises.ts";
import { filePins, undoOfCommit } from "./undo-commit.ts";
import { writeCommit } from "./write-commit.ts";

interface CommitInput extends RepositoryName {
  branch: string;
  message: string;
  files: FileArguments[];
  createsBranch?: boolean;
  bypass_rules?: boolean;
}

const UNSIGNABLE = "GitHub cannot sign a commit that writes an executable file or a symlink, or removes a submodule.";

/** The one operation behind every tool that commits. */
export async function commitFiles(input: CommitInput, context: Context): Promise<Plan<FileCommit>> {
  const { owner, repo } = input;
  const { github, warn } = context;
  const requests = toFileRequests(input.files);
  const [branch, signatureNeed] = await Promise.all([
    readBranch(github, { owner, repo }, branchName(input.branch)),
    readSignatureNeed({ owner, repo }, branchName(input.branch), context),
  ]);
  const message = signatureNeed ? asSigned(input.message) : input.message;
  const { bypass_rules } = input;
  const recovered = await recoverCommit({ branch, message, requests, bypass_rules }, context);
  if (recovered) return recovered;
  const { repository, name, exists, head } = branch;
  await requireBranch(github, branch, input.createsBranch);

  const base = openBase(github, repository, head, requests);
  const all = await allOrFaults(
    requests.map(async (request) => {
      const change = await toFileChange(request, base, context.redactor);
      warnOfSurprises(request, change, context);
      return change;
    }),
  );
  const changes = all.filter(isChanged);
  await warnOfPathSlips(changes, base, warn);
  const ref = `refs/heads/${name}`;
  const advice = "Commit to another branch, and open a pull request.";
  const isSigned = signatureNeed !== undefined && changes.length > 0 && canSign(changes);
  const lacksSignature = signatureNeed !== undefined && changes.length > 0 && !isSigned;
  if (lacksSignature && signatureNeed === "to merge")
    warn(`The default branch takes no unsigned commit, such as this. ${UNSIGNABLE}`);
  const rules = [
    ...branch.rules,
    ...(lacksSignature && signatureNeed === "here" ? [`Commits must be signed. ${UNSIGNABLE}`] : []),
  ];
  if (!exists || changes.length > 0) requireBypass({ branch: name, rules, advice }, input, warn);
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
    pins: exists && requests.every(({ restore }) => restore) ? filePins(name, all, "before") : pinsOf(branch, all),
    needs: changes.some(({ path, after }) => after && path.startsWith(".github/workflows/"))
      ? { why: "Changing a workflow file", scope: "workflow", permission: "workflows" }
      : undefined,
    baseline: { ...commitBaseline(branch), signs_new_branch: (isSigned && !exists) || undefined },
    unchanged: exists && head && changes.length === 0 ? { ref, commit: head } : undefined,
    ...undoOfCommit({ branch, message, changes, bypass_rules }, head),
    commit: (writer, attempt) => writeCommit({ branch, message, changes, isSigned }, { writer, attempt, warn }),
  };
}

function describe({ name, exists, defaultBranch, head }: Branch): string {
  if (!head) return `${name}, the first branch of this empty repository`;
  if (!exists) return `a new branch ${name}, created from the default branch`;
  return `the ${name === defaultBranch ? "default " : ""}branch ${name}`;
}

/** A change to one file rests on that file alone, so commits to others do not void its preview. */
function pinsOf({ name, exists, defaultBranch, head }: Branch, [only, ...others]: FileChange[]): Pins {
  if (only && others.length === 0 && exists)
    return { [resource.file(name, only.path)]: { blob_sha: only.before?.sha ?? "none" } };
  return branchPins(exists ? name : defaultBranch, head?.sha ?? "none");
}
