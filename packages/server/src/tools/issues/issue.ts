import type { Issue, JsonObject, Reactions } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";

type RawIssue = Schemas["issue"] | Schemas["issue-search-result-item"];

export function toIssue(issue: RawIssue): Draft<Issue> {
  return {
    ...issue,
    locked: issue.locked || undefined,
    labels: issue.labels.flatMap((label) => (typeof label === "string" ? label : (label.name ?? []))),
    assignees: issue.assignees?.map(({ login }) => login),
    milestone: issue.milestone?.title,
    issue_type: issue.type?.name,
    field_values: issue.issue_field_values?.map(toFieldValue),
    closed_by: "closed_by" in issue ? issue.closed_by?.login : undefined,
    reactions: toReactions(issue.reactions),
    pull_request: issue.pull_request ? true : undefined,
  };
}

function toFieldValue(value: Schemas["issue-field-value"]): { field: string; value?: string } {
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

/** "issue #7" or "pull request #8": the issue routes serve both. */
export function nameOf({ number, pull_request }: RawIssue): string {
  return `${pull_request ? "pull request" : "issue"} #${number}`;
}
