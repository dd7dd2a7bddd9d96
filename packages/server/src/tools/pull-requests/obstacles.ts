import type { OpenCheck } from "@hubward/core";
import type { Draft } from "../../operation.ts";
import type { ReviewState } from "../reviews/review-state.ts";
import type { RawReview } from "../reviews/review.ts";
import type { BranchRules } from "./branch-rules.ts";
import type { Checks } from "./checks.ts";
import type { Pull } from "./pull-request.ts";

export interface Standing {
  pull: Pull;
  rules: BranchRules;
  checks: Checks;
  openChecks: Draft<OpenCheck>[];
  verdicts: RawReview[];
  /** Absent when it could not be read. */
  review?: ReviewState;
}

/** The sentences give counts, not names: a check's name is text that the pull request's author can choose. */
export function obstaclesTo(standing: Standing): { blockers: string[]; concerns: string[] } {
  const { pull } = standing;
  if (pull.state === "closed")
    return { blockers: [pull.merged ? "It has been merged." : "It is closed."], concerns: [] };
  const blockers = [
    pull.draft && "It is a draft.",
    pull.stack && "It is part of a stack, which must be merged on GitHub.",
    pull.mergeable === null && "GitHub is still working out whether it can be merged; ask again shortly.",
    pull.mergeable === false && "It conflicts with its base.",
    ...unmetRules(standing),
  ].filter((line) => typeof line === "string");
  return { blockers, concerns: concernsOf(standing) };
}

/** The rules of its base that an open pull request does not meet. */
export function unmetRules(standing: Omit<Standing, "checks" | "verdicts">): string[] {
  const { pull, rules, openChecks, review } = standing;
  const required = (state: string): number =>
    openChecks.filter((check) => check.required && check.state === state).length;
  const known = [
    pull.mergeable_state === "behind" && "The branch must be brought up to date with its base.",
    counted("Required checks that failed", required("failure")),
    counted("Required checks still running", required("pending")),
    counted("Required checks that have not reported", required("missing")),
    review?.decision === "REVIEW_REQUIRED" && "It needs an approving review.",
    review?.decision === "CHANGES_REQUESTED" && "A reviewer has requested changes.",
    rules.requiresResolvedThreads && counted("Threads that must be resolved", review?.unresolved.length),
  ].filter((line) => typeof line === "string");
  if (known.length > 0 || pull.mergeable_state !== "blocked") return known;
  return [
    "A branch rule is not met, such as resolved threads, signed commits or a deployment. GitHub does not say which.",
  ];
}

export function unreported({ results }: Checks, { requiredChecks }: BranchRules): string[] {
  return requiredChecks.filter((name) => !results.some((result) => result.name === name));
}

export function notPassed(checks: Checks, rules: BranchRules): Draft<OpenCheck>[] {
  const { results, isComplete, isActionsOnly } = checks;
  const reported = results.filter(({ state }) => state === "failure" || state === "pending");
  const missing = isComplete && !isActionsOnly ? unreported(checks, rules) : [];
  return [...reported, ...missing.map((name) => ({ name, state: "missing" }))].map((check) => ({
    ...check,
    required: rules.requiredChecks.includes(check.name),
  }));
}

function concernsOf({ pull, rules, checks, openChecks, verdicts, review }: Standing): string[] {
  const optional = (state: string): number =>
    openChecks.filter((check) => !check.required && check.state === state).length;
  const objections = verdicts.filter(({ state }) => state === "CHANGES_REQUESTED").length;
  return [
    checks.state === "none" &&
      (checks.isActionsOnly
        ? "No checks that this token can read have run."
        : "No checks have run on the head commit."),
    checks.isActionsOnly &&
      pull.mergeable_state === "unstable" &&
      openChecks.length === 0 &&
      "A check that this token cannot read has not passed.",
    !checks.isComplete && "Not all checks could be read.",
    counted("Optional checks that failed", optional("failure")),
    counted("Optional checks still running", optional("pending")),
    review?.decision !== "CHANGES_REQUESTED" && counted("Reviewers who requested changes", objections),
    !review && "The review threads could not be read.",
    !rules.requiresResolvedThreads && counted("Unresolved threads", review?.unresolved.length),
  ].filter((line) => typeof line === "string");
}

function counted(what: string, count = 0): string | false {
  return count > 0 && `${what}: ${count}.`;
}
