import type {
  IssueOrder,
  RepositoryAssignableUsersArgs,
  RepositoryIssueArgs,
  RepositoryIssuesArgs,
} from "@octokit/graphql-schema";
import { type Resolver, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { collaboratorsOf } from "../../world/access.ts";
import { isPresent, type Organization } from "../../world/accounts.ts";
import { isVisible } from "../../world/entity.ts";
import { contains, sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { authorFields } from "../accounts/graphql.ts";
import { passesFieldFilter } from "../issue-fields/filter.ts";
import { hasLabel, ISSUE_ORDERS, passes } from "./filter.ts";
import { type IssueType, issueTypesOf } from "./issue-type.ts";
import { type Comment, type Issue, issuesOf } from "./issue.ts";
import { issueUrls, renderComment } from "./render.ts";
import { suggestionsOf } from "./suggestion.ts";

const ORDERS = { CREATED_AT: ISSUE_ORDERS.created, UPDATED_AT: ISSUE_ORDERS.updated, COMMENTS: ISSUE_ORDERS.comments };

/** The fields that issues and pull requests have in common. */
export const conversationFields: Record<string, Resolver<Issue>> = {
  number: ({ number }) => number,
  title: ({ title }) => title,
  body: ({ body }) => body ?? "",
  url: (issue, _, session) => issueUrls(issue, session).web,
  ...authorFields,
  assignees: ({ assignees }) => assignees.filter(isPresent),
  assignedActors: ({ assignees }) => assignees.filter(isPresent),
  labels: ({ labels }) => labels,
  milestone: ({ milestone }) => milestone,
  comments: ({ comments }) => comments,
  locked: ({ locked }) => locked,
  closed: ({ state }) => state === "closed",
  createdAt: ({ createdAt }) => createdAt,
  updatedAt: ({ updatedAt }) => updatedAt,
  closedAt: ({ closedAt }) => closedAt,
};

export function inOrder(issues: Issue[], order: IssueOrder | null | undefined): Issue[] {
  return sortedBy(issues, ORDERS[order?.field ?? "CREATED_AT"], order?.direction);
}

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    issue(repository, { number }: RepositoryIssueArgs) {
      const issue = issuesOf(repository).get(number);
      return found(issue?.pull ? undefined : issue, `Could not resolve to an Issue with the number of ${number}.`);
    },
    issueOrPullRequest(repository, { number }: RepositoryIssueArgs) {
      const issue = issuesOf(repository).get(number);
      return found(issue?.pull ?? issue, `Could not resolve to an issue or pull request with the number of ${number}.`);
    },
    issues: (repository, args: RepositoryIssuesArgs) =>
      inOrder(
        [...issuesOf(repository).values()].filter((issue) => !issue.pull && isWanted(issue, args)),
        args.orderBy,
      ),
    assignableUsers: (repository, { query }: RepositoryAssignableUsersArgs, { world }) =>
      collaboratorsOf(world, repository).filter(({ login, name }) => contains(`${login} ${name ?? ""}`, query)),
    issueTypes: ({ owner }) => (owner.type === "Organization" ? issueTypesOf(owner) : null),
  }),

  resolvers<Organization>("Organization", { issueTypes: (organization) => issueTypesOf(organization) }),

  resolvers<Issue>("Issue", {
    ...conversationFields,
    state: ({ state }) => state.toUpperCase(),
    stateReason: ({ stateReason }) => stateReason?.toUpperCase(),
    isPinned: () => false,
    pendingSuggestions: (issue) => suggestionsOf(issue),
    duplicateOf: ({ duplicateOf }, _, session) => (duplicateOf && isVisible(duplicateOf, session) ? duplicateOf : null),
  }),

  resolvers<Comment>("IssueComment", {
    ...authorFields,
    includesCreatedEdit: ({ createdAt, updatedAt }) => updatedAt !== createdAt,
    isMinimized: () => false,
    minimizedReason: () => null,
    url: (comment, _, session) => renderComment(comment, session).html_url,
  }),

  resolvers<IssueType>("IssueType", { color: ({ color }) => color.toUpperCase(), isEnabled: () => true }),
];

/** Unlike REST, GraphQL takes an issue that has any one of the labels. */
function isWanted(issue: Issue, { states, labels, filterBy }: RepositoryIssuesArgs): boolean {
  const { createdBy, milestoneNumber, milestone, issueFieldValues, ...filter } = filterBy ?? {};
  const milestoneFits =
    !milestone || milestone === String(issue.milestone?.id) || (milestone === "*" && !!issue.milestone);
  return (
    [states, filter.states].every(
      (list) => !list?.length || list.some((state) => state === issue.state.toUpperCase()),
    ) &&
    [labels, filter.labels].every((list) => !list?.length || list.some((name) => hasLabel(issue, name))) &&
    milestoneFits &&
    passes(issue, {
      ...filter,
      assignee: filter.assignee === null ? "none" : filter.assignee,
      creator: createdBy,
      milestone: milestoneNumber === null ? "none" : milestoneNumber,
      since: filter.since ? new Date(String(filter.since)) : null,
    }) &&
    (issueFieldValues ?? []).every((wanted) => passesFieldFilter(issue, wanted))
  );
}
