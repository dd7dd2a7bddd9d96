import { rebase } from "../../git/merge.ts";
import { writeCommit } from "../../git/objects.ts";
import { forbidden, Refusal, unprocessable } from "../../world/refusal.ts";
import type { MergeMethod } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { mayBypass, type Protection, protectionsOf } from "../branches/protection.ts";
import { signature, webFlow } from "../git/authors.ts";
import { BRANCHES, push } from "../git/refs.ts";
import { bringsUnsigned } from "../git/signatures.ts";
import { closeIssue } from "../issues/issue.ts";
import { closeAsFixed, issuesClosedBy } from "./closing.ts";
import { commitsOf, isOpen, type Merge, type PullRequest } from "./pull.ts";
import { isBehind, mergedTreeOf, protectionsOn, unmetRules } from "./readiness.ts";
import { stackOf } from "./stack.ts";

const MAX_REBASED_COMMITS = 100;
const METHOD_NAMES = { merge: "Merge commits", squash: "Squash merges", rebase: "Rebase merges" };

export const MERGE_METHODS = { MERGE: "merge", SQUASH: "squash", REBASE: "rebase" } as const;

/** Merges now, if the head is still `sha` and the rules allow it. Returns the base's new head. */
export function mergeOnRequest(session: Session, pull: PullRequest, merge: Merge, sha = pull.head.sha): string {
  if (stackOf(pull))
    throw forbidden(
      "Merging stacked PRs via this endpoint is not supported. Use the asynchronous merge endpoint instead.",
    );
  checkMergeable(pull);
  if (sha !== pull.head.sha) throw new Refusal(409, "Head branch was modified. Review and try the merge again.");
  checkMergeRules(session, pull, merge.method);
  return mergePull(session, pull, merge);
}

/** Refuses a merge that the repository's settings or the base's protection forbid to the viewer. */
function checkMergeRules(session: Session, pull: PullRequest, method: MergeMethod): void {
  checkMergeMethod(pull, method);
  const binding = protectionsOn(pull).filter((protection) => !mayBypass(session, pull.repository, protection));
  const rules = unmetRules(pull, binding);
  if (binding.some((protection) => !methodsUnder(protection).includes(method)))
    rules.push(`${METHOD_NAMES[method]} are not allowed on this branch.`);
  if (
    binding.some(({ signedCommits }) => signedCommits) &&
    bringsUnsigned(session.world, pull.repository, pull.base.sha, pull.head.sha)
  )
    rules.push("Commits must have verified signatures.");
  if (binding.some(({ mergeQueue }) => mergeQueue)) rules.push("Changes must be made through the merge queue");
  if (rules.length > 0) throw cannotMerge(rules.join(" "));
}

function methodsUnder({ mergeMethods = ["merge", "squash", "rebase"], linearHistory }: Protection): MergeMethod[] {
  return mergeMethods.filter((method) => !(linearHistory && method === "merge"));
}

export function checkMergeMethod({ repository }: PullRequest, method: MergeMethod): void {
  if (!repository.mergeMethods.includes(method))
    throw cannotMerge(`${METHOD_NAMES[method]} are not allowed on this repository.`);
}

export function checkMergeable(pull: PullRequest): string {
  if (!isOpen(pull)) throw cannotMerge("Pull Request is not mergeable");
  if (pull.isDraft) throw cannotMerge("Pull Request is still a draft");
  const tree = mergedTreeOf(pull);
  if (tree === undefined) throw cannotMerge("Pull Request has merge conflicts");
  return tree;
}

/** Returns the base's new head. */
export function mergePull(session: Session, pull: PullRequest, merge: Merge): string {
  const { repository, base, head } = pull;
  const sha = writeMerge(session, pull, checkMergeable(pull), merge);
  markMerged(session, pull, sha);
  push(session, repository, BRANCHES + base.name, sha);
  const isDisposable =
    head.repository === repository &&
    head.name !== repository.defaultBranch &&
    !protectionsOf(repository).has(head.name);
  if (repository.deleteBranchOnMerge && isDisposable) push(session, repository, BRANCHES + head.name, undefined);
  return sha;
}

export function markMerged(session: Session, pull: PullRequest, sha: string): void {
  closeIssue(session, pull.issue);
  pull.mergedAt = pull.issue.closedAt;
  pull.mergedBy = session.viewer;
  pull.mergeSha = sha;
  closeAsFixed(session, issuesClosedBy(pull, session));
}

/** Merges the base into the head. */
export function updateBranch(session: Session, pull: PullRequest): void {
  const { repository, base, head } = pull;
  if (!isOpen(pull) || head.repository.deleted) throw unprocessable("The pull request is closed, or its head is gone.");
  if (!isBehind(pull)) throw unprocessable("There are no new commits on the base branch.");
  const tree = mergedTreeOf(pull);
  if (tree === undefined) throw unprocessable("merge conflict between base and head");
  const author = signature(session);
  const message = `Merge branch '${base.name}' into ${head.name}`;
  const commit = writeCommit(repository.git, {
    tree,
    parents: [head.sha, base.sha],
    author,
    committer: webFlow(author.date),
    message,
  });
  push(session, head.repository, BRANCHES + head.name, commit.sha);
}

function writeMerge(session: Session, pull: PullRequest, tree: string, { method, title, message }: Merge): string {
  const { repository, issue, base, head } = pull;
  const author = signature(session);
  const committer = webFlow(author.date);
  switch (method) {
    case "merge": {
      const subject = title || `Merge pull request #${issue.number} from ${head.repository.owner.login}/${head.name}`;
      const text = `${subject}\n\n${message ?? issue.title}`.trimEnd();
      return writeCommit(repository.git, { tree, parents: [base.sha, head.sha], author, committer, message: text }).sha;
    }
    case "squash": {
      const list = commitsOf(pull)
        .map((commit) => `* ${commit.message}`)
        .join("\n\n");
      const text = `${title || `${issue.title} (#${issue.number})`}\n\n${message ?? list}`.trimEnd();
      const opener = signature({ ...session, viewer: issue.author });
      return writeCommit(repository.git, { tree, parents: [base.sha], author: opener, committer, message: text }).sha;
    }
    case "rebase": {
      const commits = commitsOf(pull);
      const sha = commits.length > MAX_REBASED_COMMITS ? undefined : rebase(repository.git, commits, base.sha, author);
      if (sha === undefined) throw cannotMerge("This branch can't be rebased");
      return sha;
    }
  }
}

function cannotMerge(message: string): Refusal {
  return new Refusal(405, message);
}
