import type { FileCommit } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Context, Plan } from "../../operation.ts";
import { findOwnCommit } from "../commits/own-commits.ts";
import { isSameText } from "../shared/changes.ts";
import { cannotTell, landed } from "../shared/recovery.ts";
import type { Branch, Head } from "./branch.ts";
import { type FileChange, isChanged, listed } from "./file-change.ts";
import type { Work } from "./plan-commit.ts";
import { commitSigned } from "./signed-commit.ts";
import { MODES, openTree } from "./tree.ts";
import { undoOfCommit } from "./undo-commit.ts";
import { type NewCommit, pushTree, toFileCommit } from "./write-commit.ts";

interface Wanted {
  branch: Branch;
  message: string;
  bypass_rules?: boolean;
}

export function commitBaseline({ head, exists }: Branch): JsonObject {
  return { ...head, ...(!exists && { createsBranch: true }) };
}

/**
 * What is left of a commit whose attempt was cut off, unless nothing landed. The changes are worked out again from the
 * commit that it started at, since on top of their own result they might fail, or apply twice.
 */
export async function recoverCommit(
  { branch, message, bypass_rules }: Wanted,
  { readChanges }: Work,
  { github, interrupted }: Context,
): Promise<Plan<FileCommit> | undefined> {
  const { exists, head } = branch;
  if (!interrupted || !exists || !head) return undefined;
  const start = toHead(interrupted.baseline);
  const asItWas = { ...branch, exists: !interrupted.baseline.createsBranch };
  const changes = (await readChanges(start, () => {})).filter(isChanged);
  const made = { branch: asItWas, message, changes, bypass_rules };
  const rest = await planRest(made, start, head, { github, baseline: interrupted.baseline });
  return rest && { ...rest, ...undoOfCommit(made, start) };
}

/** `branch` is as the attempt found it, at `start`, and is now at `head`. */
async function planRest(
  { branch, message, changes }: NewCommit,
  start: Head | undefined,
  head: Head,
  { github, baseline }: { github: Reader; baseline: JsonObject },
): Promise<Plan<FileCommit> | undefined> {
  const [first] = changes;
  // Only the branch was to be made.
  if (!first) return start && landed(toFileCommit(branch, start, []));

  const find = (made: FileChange[]): Promise<Schemas["commit"] | undefined> =>
    findOwnCommit(github, branch.repository, {
      from: start?.sha,
      to: head.sha,
      matches: ({ commit }) => isSameText(commit.message, message) && hasChanges(github, branch, commit.tree.sha, made),
    });
  const whole = await find(changes);
  if (whole) return landed(toFileCommit(branch, whole, changes));

  const rest = { branch: { ...branch, exists: true }, message, changes };
  const change = { after: { message, files: listed(changes).map(({ path }) => path) } };
  if (baseline.signs_new_branch === true && head.sha === start?.sha) {
    return {
      summary: `Commit to the new branch ${branch.name}`,
      change,
      resumes: true,
      commit: async (writer) => toFileCommit(branch, await commitSigned(writer, rest, head), changes),
    };
  }

  // An empty repository takes one plain file first, and the rest in a second commit.
  const opening = !start && (await find([{ ...first, after: first.after && { ...first.after, mode: MODES.file } }]));
  if (!opening) return undefined;
  if (opening.sha !== head.sha) throw cannotTell("only its first file is there, and the branch has moved on since");
  return {
    summary: `Finish the first commit to ${branch.name}`,
    change,
    resumes: true,
    commit: async (writer) => toFileCommit(branch, await pushTree(writer, rest, head), changes),
  };
}

function toHead({ sha, tree }: JsonObject): Head | undefined {
  return typeof sha === "string" && typeof tree === "string" ? { sha, tree } : undefined;
}

async function hasChanges(
  github: Reader,
  { repository }: Branch,
  tree: string,
  changes: FileChange[],
): Promise<boolean> {
  const { entryAt } = openTree(
    github,
    repository,
    tree,
    changes.map(({ path }) => path),
  );
  const left = await Promise.all(
    changes.map(async (change) => {
      const entry = await entryAt(change.path);
      return { ...change, before: entry?.mode === MODES.dir ? undefined : entry };
    }),
  );
  return !left.some(isChanged);
}
