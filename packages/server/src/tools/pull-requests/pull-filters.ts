import type { ListPullRequestsInput } from "@hubward/core";
import type { Schemas } from "@hubward/github";

type Filters = Pick<ListPullRequestsInput, "labels" | "assignee" | "author" | "milestone">;

/** GitHub's list of pull requests lacks these filters of its list of issues, and a search lags behind both. */
export function hasOwnFilters({ labels = [], assignee, author, milestone }: Filters): boolean {
  return labels.length > 0 || (assignee ?? author ?? milestone) !== undefined;
}

/** `milestone` is as `findMilestone` gives it. */
export function passes(pull: Schemas["pull-request-simple"], filters: Filters): boolean {
  const { labels = [], assignee, author, milestone } = filters;
  const names = pull.labels.map(({ name }) => name);
  return (
    (labels.length === 0 || labels.some((label) => includes(names, label))) &&
    (author === undefined || includes(pull.user ? [pull.user.login] : [], author)) &&
    fits(pull.assignees?.map(({ login }) => login) ?? [], assignee) &&
    fits(pull.milestone ? [String(pull.milestone.number)] : [], milestone)
  );
}

function fits(values: string[], wanted: string | undefined): boolean {
  if (wanted === "none") return values.length === 0;
  return wanted === undefined || (wanted === "*" ? values.length > 0 : includes(values, wanted));
}

function includes(names: string[], wanted: string): boolean {
  return names.some((name) => name.toLowerCase() === wanted.toLowerCase());
}
