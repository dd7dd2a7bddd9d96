import type { FileCommit } from "@hubward/core";
import { type Failure, type RepositoryName, resource } from "@hubward/core/internal";
import type { Context, Pins, Plan } from "../../operation.ts";
import { requireBypass } from "../commits/bypass.ts";
import { branchName, branchPins } from "../commits/refs.ts";
import { openBlobs } from "./blobs.ts";
import { type Branch, type Head, readBranch } from "./branch.ts";
import { type FileChange, isChanged, listed, statusOf } from "./file-change.ts";
import { fileDiff } from "./file-diff.ts";
import { commitBaseline, recoverCommit } from "./interrupted-commit.ts";
import { requireBranch } from "./new-branch.ts";
import { asSigned, canSign, readSignatureNeed } from "./signed-commit.ts";
import type { Sources } from "./sources.ts";
import { readTaken } from "./taken.ts";
import { filePins, undoOfCommit } from "./undo-commit.ts";
import { writeCommit } from "./write-commit.ts";

export interface CommitInput extends RepositoryName {
  branch: string;
  message: string;
  createsBranch?: boolean;
  bypass_rules?: boolean;
}

/** What a commit is to do. */
export interface Work {
  /** Its changes on top of `head`. Those that change nothing may be among them. */
  readChanges: (head: Head | undefined, warn: Context["warn"]) => Promise<FileChange[]>;
  sources: Sources;
  /** Unless told, a change to one file rests on that file, and any other on the branch's head. */
  restsOn?: "its files" | "its head";
  /** Starts the summary. */
  purpose?: string;
  /** Thrown in place of making a branch with no commit on it. */
  ifEmpty?: Failure;
}

const UNSIGNABLE =
  "GitHub cannot sign a commit that writes an executable file, a symlink or a submodule, or removes a submodule.";

/** The one plan behind every tool that commits. */
export async function planCommit(input: CommitInput, work: Work, context: Context): Promise<Plan<FileCommit>> {
  const { owner, repo, bypass_rules } = input;
  const { github, warn } = context;
  const [branch, signatureNeed] = await Promise.all([
    readBranch(github, { owner, repo }, branchName(input.branch)),
    readSignatureNeed({ owner, repo }, branchName(input.branch), context),
  ]);
  const message = signatureNeed ? asSigned(input.message) : input.message;
  const recovered = await recoverCommit({ branch, message, bypass_rules }, work, context);
  if (recovered) return recovered;
  const { repository, name, exists, head } = branch;
  await requireBranch(github, branch, input.createsBranch);

  const all = await work.readChanges(head, warn);
  const changes = all.filter(isChanged);
  if (work.ifEmpty && !exists && changes.length === 0) throw work.ifEmpty;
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
  const shown = listed(changes);
  const count = `${shown.length === 1 ? "1 file" : `${shown.length} files`} to ${describe(branch)}`;
  return {
    summary: work.purpose ? `${work.purpose}, committing ${count}` : `Commit ${count}`,
    target: { branch: name, head: head?.sha, html_url: branch.url },
    change: {
      after: { message, files: shown.map(nameOf) },
      // A long preview is cut at its end, where one bulky file must not push out the others.
      diff: shown
        .map((change) => fileDiff(change, context.redactor))
        .toSorted((a, b) => a.length - b.length)
        .join(""),
    },
    pins: { ...work.sources.pins, ...pinsOf(branch, all, work) },
    readTaken: ({ isWhole }) => readTaken(changes, isWhole ? openBlobs(github, repository) : undefined),
    needs: changes.some(({ path, after }) => after && path.startsWith(".github/workflows/"))
      ? { why: "Changing a workflow file", scope: "workflow", permission: "workflows" }
      : undefined,
    baseline: {
      ...commitBaseline(branch),
      sources: work.sources.shas,
      signs_new_branch: (isSigned && !exists) || undefined,
    },
    unchanged: exists && head && changes.length === 0 ? { ref, commit: head } : undefined,
    ...undoOfCommit({ branch, message, changes, bypass_rules }, head),
    commit: (writer, attempt) => writeCommit({ branch, message, changes, isSigned }, { writer, attempt, warn }),
  };
}

function nameOf(change: FileChange): string {
  return `${change.path} (${statusOf(change)}${change.source ? ` from ${change.source.path}` : ""})`;
}

function describe({ name, exists, defaultBranch, head }: Branch): string {
  if (!head) return `${name}, the first branch of this empty repository`;
  if (!exists) return `a new branch ${name}, created from the default branch`;
  return `the ${name === defaultBranch ? "default " : ""}branch ${name}`;
}

/** A change to one file rests on that file alone, so commits to others do not void its preview. */
function pinsOf({ name, exists, defaultBranch, head }: Branch, changes: FileChange[], { restsOn }: Work): Pins {
  const [only] = changes;
  if (exists && restsOn === "its files") return filePins(name, changes, "before");
  if (exists && !restsOn && only && changes.length === 1)
    return { [resource.file(name, only.path)]: { blob_sha: only.before?.sha ?? "none" } };
  return branchPins(exists ? name : defaultBranch, head?.sha ?? "none");
}
