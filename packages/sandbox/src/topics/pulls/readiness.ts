import { isAncestor } from "../../git/history.ts";
import { mergedTree } from "../../git/merge.ts";
import { type Protection, protectionsOf } from "../branches/protection.ts";
import { outcomesOn } from "../checks/check.ts";
import { standingReviews } from "../reviews/review.ts";
import { threadsOf } from "../reviews/thread.ts";
import { asProtection, rulesetsOn } from "../rulesets/ruleset.ts";
import { isOpen, type PullRequest } from "./pull.ts";

export type MergeState = "unknown" | "dirty" | "draft" | "blocked" | "behind" | "unstable" | "clean";

/** Absent if the ends conflict. */
export function mergedTreeOf({ repository, base, head }: PullRequest): string | undefined {
  return mergedTree(repository.git, base.sha, head.sha);
}

export function isBehind({ repository, base, head }: PullRequest): boolean {
  return !isAncestor(repository.git, base.sha, head.sha);
}

/** The base's classic protection and its rulesets, all of which apply. */
export function protectionsOn({ repository, base }: PullRequest): Protection[] {
  return [protectionsOf(repository).get(base.name) ?? {}, ...rulesetsOn(repository, base.name).map(asProtection)];
}

export function hasQueue(pull: PullRequest): boolean {
  return protectionsOn(pull).some(({ mergeQueue }) => mergeQueue);
}

function approvalsIn(protections: Protection[]): number {
  return Math.max(0, ...protections.map(({ requiredApprovals = 0 }) => requiredApprovals));
}

export function mergeStateOf(pull: PullRequest): MergeState {
  if (!isOpen(pull)) return "unknown";
  if (mergedTreeOf(pull) === undefined) return "dirty";
  if (pull.isDraft) return "draft";
  if (protectionsOn(pull).some(({ strict }) => strict) && isBehind(pull)) return "behind";
  if (unmetRules(pull).length > 0) return "blocked";
  return [...outcomesOn(pull.repository, pull.head.sha).values()].every((outcome) => outcome === "passing")
    ? "clean"
    : "unstable";
}

/** Absent where the base asks for no reviews and nobody has asked for changes. */
export function reviewDecisionOf(pull: PullRequest): "APPROVED" | "CHANGES_REQUESTED" | "REVIEW_REQUIRED" | undefined {
  const states = standingReviews(pull).map(({ state }) => state);
  const requiredApprovals = approvalsIn(protectionsOn(pull));
  if (states.includes("CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
  if (requiredApprovals === 0) return undefined;
  return states.length >= requiredApprovals ? "APPROVED" : "REVIEW_REQUIRED";
}

/** The rules of the base's protection that the pull request does not meet, in words. */
export function unmetRules(pull: PullRequest, protections = protectionsOn(pull)): string[] {
  const requiredApprovals = approvalsIn(protections);
  const outcomes = outcomesOn(pull.repository, pull.head.sha);
  const rules = protections
    .flatMap(({ requiredChecks = [] }) => requiredChecks)
    .filter((name) => outcomes.get(name) !== "passing")
    .map((name) => `Required status check "${name}" is ${outcomes.get(name) ?? "expected"}.`);
  if (requiredApprovals > 0 && reviewDecisionOf(pull) !== "APPROVED") {
    rules.push(`At least ${requiredApprovals} approving review is required by reviewers with write access.`);
  }
  if (protections.some(({ resolvedThreads }) => resolvedThreads) && hasOpenThreads(pull))
    rules.push("All comments must be resolved.");
  if (protections.some(({ strict }) => strict) && isBehind(pull))
    rules.push("The head branch is not up to date with the base branch.");
  return rules;
}

function hasOpenThreads(pull: PullRequest): boolean {
  return threadsOf(pull).some(({ resolvedBy, comments }) => !resolvedBy && comments[0]?.review.state !== "PENDING");
}
