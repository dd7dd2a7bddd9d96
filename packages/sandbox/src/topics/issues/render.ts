import type { Schema } from "../../rest/route.ts";
import { associationOf } from "../../world/access.ts";
import { timestamp } from "../../world/clock.ts";
import { repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAssigned, renderAuthor } from "../accounts/render.ts";
import { renderFieldValues } from "../issue-fields/render.ts";
import { renderLabel } from "../labels/render.ts";
import { renderMilestone } from "../milestones/render.ts";
import { renderRollup } from "../reactions/render.ts";
import { parentOf, progressOf } from "../sub-issues/sub-issue.ts";
import type { IssueType } from "./issue-type.ts";
import type { Comment, Issue } from "./issue.ts";

type IssueJson = Omit<Schema<"issue">, "labels"> & {
  labels: Schema<"label">[];
  author_association: Schema<"author-association">;
};

export function issueUrls(issue: Issue, context: Context): { api: string; web: string } {
  const { api, web } = repositoryUrls(issue.repository, context);
  return { api: `${api}/issues/${issue.number}`, web: `${web}/${issue.pull ? "pull" : "issues"}/${issue.number}` };
}

export function renderIssue(issue: Issue, context: Context): IssueJson {
  const { api, web } = issueUrls(issue, context);
  const assignees = renderAssigned(issue.assignees, context);
  return {
    id: issue.id,
    node_id: issue.nodeId,
    number: issue.number,
    title: issue.title,
    body: issue.body,
    state: issue.state,
    state_reason: issue.stateReason,
    locked: issue.locked,
    active_lock_reason: null,
    user: renderAuthor(issue.author, context),
    author_association: associationOf(issue.author, issue.repository),
    labels: issue.labels.map((label) => renderLabel(label, context)),
    assignee: assignees[0] ?? null,
    assignees,
    milestone: issue.milestone && renderMilestone(issue.milestone, context),
    type: issue.issueType && renderIssueType(issue.issueType),
    comments: issue.comments.length,
    reactions: renderRollup(issue, api),
    created_at: timestamp(issue.createdAt),
    updated_at: timestamp(issue.updatedAt),
    closed_at: timestamp(issue.closedAt),
    closed_by: renderAuthor(issue.closedBy, context),
    performed_via_github_app: null,
    url: api,
    html_url: web,
    repository_url: repositoryUrls(issue.repository, context).api,
    labels_url: `${api}/labels{/name}`,
    comments_url: `${api}/comments`,
    events_url: `${api}/events`,
    timeline_url: `${api}/timeline`,
    ...renderKind(issue, context),
  };
}

/** The members that only an issue, or only a pull request, has. */
function renderKind(
  issue: Issue,
  context: Context,
): Pick<Schema<"issue">, "draft" | "pull_request" | "sub_issues_summary" | "parent_issue_url" | "issue_field_values"> {
  if (issue.pull) {
    const { web } = issueUrls(issue, context);
    const url = `${repositoryUrls(issue.repository, context).api}/pulls/${issue.number}`;
    const merged_at = timestamp(issue.pull.mergedAt);
    return {
      draft: issue.pull.isDraft,
      pull_request: { url, html_url: web, diff_url: `${web}.diff`, patch_url: `${web}.patch`, merged_at },
    };
  }
  const { total, completed, percentCompleted } = progressOf(issue);
  const parent = parentOf(issue, context);
  return {
    sub_issues_summary: { total, completed, percent_completed: percentCompleted },
    parent_issue_url: parent && issueUrls(parent, context).api,
    issue_field_values: renderFieldValues(issue),
  };
}

export function renderComment(comment: Comment, context: Context): Schema<"issue-comment"> {
  const issue = issueUrls(comment.issue, context);
  const url = `${repositoryUrls(comment.repository, context).api}/issues/comments/${comment.id}`;
  return {
    id: comment.id,
    node_id: comment.nodeId,
    body: comment.body,
    user: renderAuthor(comment.author, context),
    author_association: associationOf(comment.author, comment.repository),
    reactions: renderRollup(comment, url),
    created_at: timestamp(comment.createdAt),
    updated_at: timestamp(comment.updatedAt),
    performed_via_github_app: null,
    url,
    html_url: `${issue.web}#issuecomment-${comment.id}`,
    issue_url: issue.api,
  };
}

export function renderIssueType({ id, nodeId, name, description, color, createdAt }: IssueType): Schema<"issue-type"> {
  const time = timestamp(createdAt);
  return { id, node_id: nodeId, name, description, color, is_enabled: true, created_at: time, updated_at: time };
}
