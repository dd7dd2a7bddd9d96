import { Failure } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";
import type { Handler } from "../../operation.ts";
import { openBlobs, readShownContents } from "../files/blobs.ts";
import { isChanged, withMoves } from "../files/file-change.ts";
import { planCommit, type Work } from "../files/plan-commit.ts";
import { revertMessage, subjectOf } from "../files/undo-commit.ts";
import { conflictIn } from "./conflicts.ts";
import { mergeTrees } from "./merge-trees.ts";
import { type Picked, readCommitPicks, readPullPick } from "./picks.ts";
import { type Files, readDiffering } from "./trees.ts";

/** It makes one commit, so that what lands is just what the preview shows and a policy has judged. */
export const cherryPick: Handler<"cherry_pick"> = async (input, context) => {
  const { owner, repo, commits = [], pullNumber, revert = false } = input;
  const { github, redactor } = context;
  const repository = { owner, repo };
  const { picks, sources } = await (pullNumber === undefined
    ? readCommitPicks(repository, commits, context)
    : readPullPick(repository, pullNumber, context));

  const readChanges: Work["readChanges"] = async (head) => {
    const blobs = openBlobs(github, repository);
    const roots = picks.flatMap(({ from, to }) => (revert ? [to, from] : [from, to]));
    const empty: Files = new Map();
    const [start = empty, ...trees] = await readDiffering(github, repository, [head?.tree, ...roots]);
    const moves = new Map<string, string>();
    let files = start;
    for (const [index, { name }] of picks.entries()) {
      const [base = empty, theirs = empty] = trees.slice(index * 2);
      const merged = await mergeTrees({ base, ours: files, theirs }, blobs);
      if (merged.conflicts.length > 0)
        throw conflictIn(`${revert ? "Reverting" : "Picking"} ${name}`, merged.conflicts, context);
      for (const [to, from] of merged.moves) moves.set(to, moves.get(from) ?? from);
      files = merged.files;
    }
    const paths = [...new Set([...start.keys(), ...files.keys()])].toSorted();
    const changes = paths.map((path) => ({ path, before: start.get(path), after: files.get(path), isTaken: true }));
    return readShownContents(withMoves(changes.filter(isChanged), moves), blobs);
  };

  const message = input.message ?? redactor.redact(stripInvisible(messageOf(picks, revert)));
  const names = picks.length === 1 ? picks[0]?.name : `${picks.length} commits`;
  const work: Work = {
    readChanges,
    sources,
    restsOn: "its head",
    purpose: `${revert ? "Revert" : "Cherry-pick"} ${names}`,
    ifEmpty: new Failure("conflict", "This would change nothing on the default branch, where a new branch starts.", {
      hint: "For a backport, first make the branch from the older one with `create_branch`.",
    }),
  };
  return planCommit({ ...input, message, createsBranch: true }, work, context);
};

function messageOf(picks: Picked[], revert: boolean): string {
  const each = picks.map(({ name, message }) =>
    revert ? revertMessage(message, name) : `${message.trim()}\n\n(cherry picked from ${name})`,
  );
  const heading = `${revert ? "Revert" : "Cherry-pick"} "${subjectOf(picks[0]?.message ?? "")}" and ${picks.length - 1} more`;
  const authors = new Set(revert ? [] : picks.flatMap(({ author }) => (author ? `Co-authored-by: ${author}` : [])));
  return [picks.length > 1 ? heading : "", ...each, [...authors].join("\n")].filter(Boolean).join("\n\n");
}
