import type { PullRequest } from "@hubward/core";
import { Failure, resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft, Pins } from "../../operation.ts";

export type Pull = Schemas["pull-request"];

/** A pull request as it is read alone or in a list. */
export type Listed = Pull | Schemas["pull-request-simple"];

/** The arguments that name a pull request. */
export interface PullName {
  owner: string;
  repo: string;
  pullNumber: number;
}

/** The name alone, out of a call's arguments. */
export function pullNamed({ owner, repo, pullNumber }: PullName): PullName {
  return { owner, repo, pullNumber };
}

/** The same, as GitHub's routes spell them. */
export function pullParams({ owner, repo, pullNumber }: PullName): {
  owner: string;
  repo: string;
  pull_number: number;
} {
  return { owner, repo, pull_number: pullNumber };
}

export const PULL = "GET /repos/{owner}/{repo}/pulls/{pull_number}";

export function readPull(name: PullName, github: Reader): Promise<Pull> {
  return github.rest(PULL, pullParams(name));
}

export function toPullRequest(pull: Pull | Schemas["pull-request-simple"]): Draft<PullRequest> {
  return {
    ...pull,
    draft: pull.draft ?? false,
    // Lists have no `merged`, only its date.
    merged: pull.merged_at !== null,
    merged_by: "merged_by" in pull ? pull.merged_by?.login : undefined,
    labels: pull.labels.map(({ name }) => name),
    assignees: pull.assignees?.map(({ login }) => login),
    requested_reviewers: [
      ...(pull.requested_reviewers ?? []).map(({ login }) => login),
      ...(pull.requested_teams ?? []).map(({ slug }) => `${pull.base.repo.owner.login}/${slug}`),
    ],
    milestone: pull.milestone?.title,
    stack: pull.stack && { ...pull.stack, base: pull.stack.base.ref },
  };
}

/** What a write that approves or ships the code rests on. */
export function pinsOf({ number, head, base }: Listed): Pins {
  return { [resource.issue(number)]: { head_sha: head.sha, base: base.ref } };
}

/** Nobody should be asked to confirm what GitHub is sure to refuse. */
export function refusal({ number }: Pull, why: string, hint: string): Failure {
  return new Failure("conflict", `Pull request #${number} ${why}.`, { hint });
}

export function requireUnmerged(pull: Pull): void {
  if (pull.merged) throw refusal(pull, "has been merged", "Further changes need a new pull request.");
}

export function requireOpen(pull: Pull): void {
  requireUnmerged(pull);
  if (pull.state === "closed") throw refusal(pull, "is closed", "It must be reopened first.");
}

/** GitHub merges a stack in the background, with every open pull request below, and takes a pin for only one of them. */
export function requireUnstacked(pull: Pull): void {
  if (!pull.stack) return;
  throw refusal(
    pull,
    `is part of a stack onto ${pull.stack.base.ref}, and is merged only together with the open pull requests below it`,
    "Ask the user to merge the stack on GitHub or with `gh stack merge`, or to take it apart there first.",
  );
}

export function requireNoConflicts(pull: Pull): void {
  if (pull.mergeable === false)
    throw refusal(pull, "conflicts with its base", "The conflicts must be resolved on its branch first.");
}

/** `sha` may be abbreviated. */
export function isHead({ head }: Pull, sha: string): boolean {
  return head.sha.startsWith(sha.toLowerCase());
}

export function requireHead(pull: Pull, expected = ""): void {
  if (!isHead(pull, expected)) throw headMoved(`The head is ${pull.head.sha}, not ${expected}.`);
}

export function headMoved(message: string): Failure {
  return new Failure("stale", message, { hint: "Nothing was written. Look at the new commits first." });
}

/** As a filter, GitHub ignores a head that has no owner, and lists everything. */
export function qualifiedHead(head: string, owner: string): string {
  return head.includes(":") ? head : `${owner}:${head}`;
}
