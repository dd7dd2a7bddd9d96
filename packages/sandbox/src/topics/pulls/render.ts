import { totals } from "../../git/diff.ts";
import type { Corrected, Schema } from "../../rest/route.ts";
import { canRead } from "../../world/access.ts";
import { timestamp } from "../../world/clock.ts";
import { repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAssigned, renderAuthor, renderTeam, renderUser } from "../accounts/render.ts";
import { renderIssue } from "../issues/render.ts";
import { renderLabel } from "../labels/render.ts";
import { renderRepository } from "../repositories/render.ts";
import { reviewCommentsOf } from "../reviews/thread.ts";
import { commitsOf, diffOf, type End, isOpen, labelOf, type PullRequest } from "./pull.ts";
import { mergedTreeOf, mergeStateOf } from "./readiness.ts";
import { renderPlaceInStack } from "./stack.ts";

type Summary = Corrected<Schema<"pull-request-simple">> &
  Pick<Corrected<Schema<"pull-request">>, "state" | "head" | "base">;

export function pullUrl({ repository, issue }: PullRequest, context: Context): string {
  return `${repositoryUrls(repository, context).api}/pulls/${issue.number}`;
}

/** The form in lists, which says nothing of mergeability or size. */
export function renderPullSummary(pull: PullRequest, context: Context): Summary {
  const issue = renderIssue(pull.issue, context);
  const url = pullUrl(pull, context);
  const links = {
    self: url,
    html: issue.html_url,
    issue: issue.url,
    comments: issue.comments_url,
    review_comments: `${url}/comments`,
    review_comment: `${issue.repository_url}/pulls/comments{/number}`,
    commits: `${url}/commits`,
    statuses: `${issue.repository_url}/statuses/${pull.head.sha}`,
  };
  const head = renderEnd(pull.head, context);
  return {
    id: pull.id,
    node_id: pull.nodeId,
    number: issue.number,
    title: issue.title,
    body: pull.issue.body,
    state: pull.issue.state,
    draft: pull.isDraft,
    locked: issue.locked,
    active_lock_reason: null,
    user: issue.user,
    author_association: issue.author_association,
    labels: pull.issue.labels.map((label) => ({
      ...renderLabel(label, context),
      description: label.description ?? "",
    })),
    milestone: issue.milestone,
    assignee: issue.assignee,
    assignees: issue.assignees,
    requested_reviewers: renderAssigned(pull.requestedUsers, context),
    requested_teams: pull.requestedTeams.map((team) => renderTeam(team, context)),
    head: { ...head, repo: canRead(context.viewer, pull.head.repository) ? head.repo : null },
    base: renderEnd(pull.base, context),
    auto_merge: pull.autoMerge && {
      enabled_by: renderUser(pull.autoMerge.enabledBy, context),
      merge_method: pull.autoMerge.method,
      commit_title: pull.autoMerge.title ?? "",
      commit_message: pull.autoMerge.message ?? "",
    },
    stack: renderPlaceInStack(pull),
    merge_commit_sha: pull.mergeSha,
    created_at: issue.created_at,
    updated_at: issue.updated_at,
    closed_at: issue.closed_at,
    merged_at: timestamp(pull.mergedAt),
    url,
    html_url: links.html,
    diff_url: `${links.html}.diff`,
    patch_url: `${links.html}.patch`,
    issue_url: links.issue,
    comments_url: links.comments,
    review_comments_url: links.review_comments,
    review_comment_url: links.review_comment,
    commits_url: links.commits,
    statuses_url: links.statuses,
    _links: {
      self: { href: links.self },
      html: { href: links.html },
      issue: { href: links.issue },
      comments: { href: links.comments },
      review_comments: { href: links.review_comments },
      review_comment: { href: links.review_comment },
      commits: { href: links.commits },
      statuses: { href: links.statuses },
    },
  };
}

export function renderPull(pull: PullRequest, context: Context): Corrected<Schema<"pull-request">> {
  const { files } = diffOf(pull);
  const mergeable = isOpen(pull) ? mergedTreeOf(pull) !== undefined : null;
  return {
    ...renderPullSummary(pull, context),
    user: renderUser(pull.issue.author, context),
    merged: pull.mergedAt !== null,
    merged_by: renderAuthor(pull.mergedBy, context),
    mergeable,
    mergeable_state: mergeStateOf(pull),
    maintainer_can_modify: pull.maintainerCanModify,
    comments: pull.issue.comments.length,
    review_comments: reviewCommentsOf(pull).length,
    commits: commitsOf(pull).length,
    changed_files: files.length,
    ...totals(files),
  };
}

function renderEnd(end: End, context: Context): Schema<"pull-request">["base"] {
  const repo = renderRepository(end.repository, context);
  return { label: labelOf(end), ref: end.name, sha: end.sha, user: repo.owner, repo };
}
