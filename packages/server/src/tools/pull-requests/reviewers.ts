import type { PullRequest } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import type { Writer } from "@hubward/github";
import type { Context, Draft } from "../../operation.ts";
import { pullParams, type PullName, toPullRequest } from "./pull-request.ts";

/** GitHub takes only a team's slug, so another organization's team would be mistaken for the owner's. */
export function requireOwnTeams(reviewers: string[], owner: string): void {
  const foreign = reviewers.filter((name) => isTeam(name) && !isSameName(name.split("/")[0], owner));
  if (foreign.length > 0) throw invalidArguments(`Only teams of ${owner} can review here, not ${foreign.join(", ")}`);
}

/** Those of `reviewers` whose review has not been requested. */
export function notRequested(reviewers: string[], { requested_reviewers }: Draft<PullRequest>): string[] {
  return reviewers.filter((name) => !requested_reviewers?.some((requested) => isSameName(requested, name)));
}

export async function requestReviewers(
  name: PullName,
  names: string[],
  writer: Writer,
  warn: Context["warn"],
): Promise<Draft<PullRequest>> {
  const pull = await writer
    .rest("POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers", {
      ...pullParams(name),
      ...toReviewerLists(names),
    })
    .then(toPullRequest);
  const dropped = notRequested(names, pull);
  if (dropped.length > 0) warn(`GitHub does not list ${dropped.join(", ")} among the requested reviewers.`);
  return pull;
}

export function toReviewerLists(names: string[]): { reviewers: string[]; team_reviewers: string[] } {
  return {
    reviewers: names.filter((reviewer) => !isTeam(reviewer)),
    team_reviewers: names.filter(isTeam).map((team) => team.slice(team.indexOf("/") + 1)),
  };
}

export const COPILOT_REVIEWER = "copilot-pull-request-reviewer[bot]";

export function isSameName(a: string | undefined, b: string): boolean {
  // Copilot is requested by one name, and listed by another.
  const fold = (name = ""): string => name.toLowerCase().replace(COPILOT_REVIEWER, "copilot");
  return fold(a) === fold(b);
}

function isTeam(name: string): boolean {
  return name.includes("/");
}
