import type { PullRequest } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";

export function toPullRequest(pull: Schemas["pull-request"] | Schemas["pull-request-simple"]): Draft<PullRequest> {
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
  };
}
