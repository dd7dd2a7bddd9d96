import type { GetIssueInput, IssueDetail, IssueLink } from "@hubward/core";
import {
  IssueRelationsDocument,
  type LinkedIssueFragment,
  type LinkedPullRequestFragment,
} from "../../generated/graphql.ts";
import type { Context, Draft, Handler } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";
import { readIssue, toIssue } from "./issue.ts";

export const getIssue: Handler<"get_issue"> = async (target, context) => {
  const [issue, relations] = await Promise.all([readIssue(target, context.github), readRelations(target, context)]);
  const children = issue.sub_issues_summary?.total ? issue.sub_issues_summary : undefined;
  return {
    ...toIssue(issue),
    has_parent: Boolean(issue.parent_issue_url ?? relations.parent) || undefined,
    has_children: children && true,
    sub_issues_summary: children,
    ...relations,
  };
};

type Relations = Draft<Pick<IssueDetail, "parent" | "closed_by_pull_requests">>;

/** Only GraphQL knows these, and it needs a token and a recent host. */
async function readRelations(
  { owner, repo, issue_number }: GetIssueInput,
  { github, warn }: Context,
): Promise<Relations> {
  const query = github.graphql(IssueRelationsDocument, { owner, repo, number: issue_number });
  const issue = (await ifAvailable("The parent issue and closing pull requests", query, warn))?.repository
    ?.issueOrPullRequest;
  if (issue?.__typename !== "Issue") return {};
  const closers = issue.closedByPullRequestsReferences;
  return {
    parent: issue.parent && toLink(issue.parent),
    closed_by_pull_requests: closers?.totalCount
      ? { total_count: closers.totalCount, references: nodesOf(closers).map(toLink) }
      : undefined,
  };
}

function toLink(node: LinkedIssueFragment | LinkedPullRequestFragment): Draft<IssueLink> {
  return { ...node, state: node.state.toLowerCase(), user: node.author, repository: node.repository.nameWithOwner };
}
