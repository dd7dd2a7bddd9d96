import type { Issue, IssueLink, PlacedIssue, Reactions } from "@hubward/core";
import { type JsonObject, qualify, type RepositoryName, resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft, Plan } from "../../operation.ts";

type RawIssue = Schemas["issue"] | Schemas["issue-search-result-item"];

export interface IssueName extends RepositoryName {
  issue_number: number;
}

/** The name alone, since whatever else a request's parameters hold is sent to GitHub. */
export function issueNamed({ owner, repo, issue_number }: IssueName): IssueName {
  return { owner, repo, issue_number };
}

export function readIssue(name: IssueName, github: Reader): Promise<Schemas["issue"]> {
  return github.rest("GET /repos/{owner}/{repo}/issues/{issue_number}", issueNamed(name));
}

export function toIssue(issue: RawIssue): Draft<Issue> {
  return {
    ...issue,
    locked: issue.locked || undefined,
    labels: labelNames(issue.labels),
    assignees: issue.assignees?.map(({ login }) => login),
    milestone: issue.milestone?.title,
    issue_type: issue.type?.name,
    field_values: issue.issue_field_values?.map(toFieldValue),
    closed_by: "closed_by" in issue ? issue.closed_by?.login : undefined,
    reactions: toReactions(issue.reactions),
    pull_request: issue.pull_request ? true : undefined,
  };
}

export function labelNames(labels: (string | { name?: string })[]): string[] {
  return labels.flatMap((label) => (typeof label === "string" ? label : (label.name ?? [])));
}

/** For lists whose rows can be from any repository. */
export function toPlacedIssue(issue: RawIssue): Draft<Issue & PlacedIssue> {
  return { ...toIssue(issue), repository: repositoryNameOf(issue) };
}

export function toIssueLink(issue: RawIssue): Draft<IssueLink> {
  return { ...issue, url: issue.html_url, repository: repositoryNameOf(issue) };
}

export function repositoryNameOf({ repository_url }: RawIssue): string {
  return repository_url.split("/").slice(-2).join("/");
}

export function toFieldValue(value: Schemas["issue-field-value"]): { field: string; value?: string } {
  const options = value.single_select_option ? [value.single_select_option] : value.multi_select_options;
  return {
    field: value.issue_field_name ?? String(value.issue_field_id),
    value: options?.map(({ name }) => name).join(", ") ?? value.value?.toString(),
  };
}

export function toReactions(rollup: Schemas["reaction-rollup"] | undefined): Reactions {
  const counts = Object.entries(rollup ?? {}).flatMap(([name, count]) =>
    typeof count === "number" && count > 0 ? [[name, count] as const] : [],
  );
  return Object.fromEntries(counts);
}

/** An issue or pull request as the target of a preview. */
export function targetOf({
  number,
  title,
  state,
  user,
  html_url,
}: Pick<RawIssue, "number" | "title" | "state" | "html_url"> & { user: { login: string } | null }): JsonObject {
  return { number, title, state, user: user?.login, html_url };
}

/** The name in pins of an issue that may be in another repository than the write's `target`. */
export function relatedResource(issue: RawIssue, target: RawIssue): string {
  const name = resource.issue(issue.number);
  return issue.repository_url === target.repository_url ? name : qualify(repositoryNameOf(issue), name);
}

/** An issue that a write touches beside its target. */
export function relatedOf(issue: RawIssue): JsonObject {
  return { repository: repositoryNameOf(issue), ...targetOf(issue) };
}

/** "issue #7" or "pull request #8": the issue routes serve both. */
export function nameOf({ number, pull_request }: RawIssue): string {
  return `${pull_request ? "pull request" : "issue"} #${number}`;
}

/** For a plan that adds to the conversation of an issue or pull request. */
export function needsToJoin({ locked }: { locked: boolean }): Plan<never>["needs"] {
  return locked ? { role: "push", why: "Adding to a locked conversation" } : undefined;
}
