import { type Diff, diff } from "../../git/diff.ts";
import { commitsBetween, isAncestor, mergeBase } from "../../git/history.ts";
import type { Commit } from "../../git/objects.ts";
import { EMPTY_TREE } from "../../git/trees.ts";

import { findAccount, type Team, type User } from "../../world/accounts.ts";
import { type Entity, register, unregister } from "../../world/entity.ts";
import { invalid, type Refusal } from "../../world/refusal.ts";
import type { MergeMethod, Repository } from "../../world/repositories.ts";
import type { Session, World } from "../../world/world.ts";
import { tipOf } from "../git/refs.ts";
import { createIssue, type Issue, issuesOf, type NewIssue } from "../issues/issue.ts";
import { findInNetwork } from "../repositories/repository.ts";

export const MAX_LISTED = { commits: 250, files: 3000 };

export interface Branch {
  repository: Repository;
  name: string;
}

/** One end of a pull request. Its SHA follows the branch while the pull request is open. */
export interface End extends Branch {
  sha: string;
}

export interface Merge {
  method: MergeMethod;
  title?: string;
  message?: string;
}

export interface PullRequest extends Entity<"PullRequest"> {
  repository: Repository;
  /** Its number, title, state, labels and comments. */
  issue: Issue;
  head: End;
  base: End;
  isDraft: boolean;
  maintainerCanModify: boolean;
  requestedUsers: User[];
  requestedTeams: Team[];
  autoMerge: (Merge & { enabledBy: User }) | null;
  mergedAt: Date | null;
  mergedBy: User | null;
  mergeSha: string | null;
}

export interface NewPull extends NewIssue {
  head: Branch;
  base: string;
  draft?: boolean;
  maintainerCanModify?: boolean;
}

export function pullsOf(repository: Repository): PullRequest[] {
  return [...issuesOf(repository).values()].flatMap(({ pull }) => pull ?? []);
}

/** An issue itself, or the conversation of a pull request. */
export function conversationOf(node: Issue | PullRequest): Issue {
  return node.type === "Issue" ? node : node.issue;
}

export function isOpen({ issue }: PullRequest): boolean {
  return issue.state === "open";
}

export function labelOf({ repository, name }: Branch): string {
  return `${repository.owner.login}:${name}`;
}

/** The branch that `BRANCH`, or `OWNER:BRANCH` in a fork, stands for. It need not exist. */
export function findHead(world: World, repository: Repository, label: string): Branch | undefined {
  const [name = "", owner] = label.split(":").toReversed();
  const source = owner === undefined ? repository : findInNetwork(world, repository, findAccount(world, owner));
  return source && { repository: source, name };
}

export function openPull(session: Session, repository: Repository, wanted: NewPull): PullRequest {
  const base = endOf({ repository, name: wanted.base }, "base");
  const head = endOf(wanted.head, "head");
  checkEnds(base, head);
  const issue = createIssue(session, repository, wanted);
  const pull = register<PullRequest>(session.world, "PullRequest", {
    repository,
    issue,
    head,
    base,
    isDraft: wanted.draft ?? false,
    maintainerCanModify: head.repository !== repository && (wanted.maintainerCanModify ?? true),
    requestedUsers: [],
    requestedTeams: [],
    autoMerge: null,
    mergedAt: null,
    mergedBy: null,
    mergeSha: null,
  });
  // As an issue, a pull request has an id of its own but the same node.
  unregister(session.world, issue);
  issue.nodeId = pull.nodeId;
  issue.pull = pull;
  followBranches(pull);
  return pull;
}

export function endOf(branch: Branch, field: "base" | "head"): End {
  const sha = branch.repository.deleted ? undefined : tipOf(branch.repository, branch.name);
  if (sha === undefined) throw invalid({ resource: "PullRequest", field, code: "invalid" });
  return { repository: branch.repository, name: branch.name, sha };
}

/** Refuses ends that give nothing to merge, or that an open pull request already has. */
export function checkEnds(base: End, head: End): void {
  const { git } = base.repository;
  if (mergeBase(git, base.sha, head.sha) === undefined) {
    throw refuse(`The ${head.name} branch has no history in common with ${base.name}`);
  }
  if (isAncestor(git, head.sha, base.sha)) throw refuse(`No commits between ${base.name} and ${head.name}`);
  const isDuplicate = (other: PullRequest): boolean =>
    isOpen(other) && other.base.name === base.name && isBranch(other.head, head);
  if (pullsOf(base.repository).some(isDuplicate)) throw refuse(`A pull request already exists for ${labelOf(head)}.`);
}

export function checkReopening(pull: PullRequest): void {
  if (isOpen(pull)) return;
  if (pull.mergedAt) throw refuse("state cannot be changed. The pull request has been merged.");
  checkEnds(endOf(pull.base, "base"), endOf(pull.head, "head"));
}

/** Brings an open pull request's ends up to their branches. */
export function followBranches(pull: PullRequest): void {
  if (!isOpen(pull)) return;
  for (const end of [pull.base, pull.head]) end.sha = tipOf(end.repository, end.name) ?? end.sha;
  pull.repository.refs.set(`refs/pull/${pull.issue.number}/head`, pull.head.sha);
}

export function isBranch(a: Branch, b: Branch): boolean {
  return a.repository === b.repository && a.name === b.name;
}

/** What the pull request changes, up to its head or another of its commits. */
export function diffOf({ repository: { git }, base, head }: PullRequest, commit = head.sha): Diff {
  return diff(git, mergeBase(git, base.sha, commit) ?? EMPTY_TREE, commit);
}

export function commitsOf({ repository, base, head }: PullRequest): Commit[] {
  return commitsBetween(repository.git, base.sha, head.sha);
}

export function refuse(message: string): Refusal {
  return invalid({ resource: "PullRequest", code: "custom", message });
}
