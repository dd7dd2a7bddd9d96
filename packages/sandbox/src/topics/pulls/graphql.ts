import type {
  IssueClosedByPullRequestsReferencesArgs,
  IssueTimelineItemsItemType,
  PullRequestState,
  RepositoryPullRequestArgs,
  RepositoryPullRequestsArgs,
} from "@octokit/graphql-schema";
import { totals } from "../../git/diff.ts";
import { readCommit } from "../../git/objects.ts";
import { type Resolvers, resolvers, through } from "../../graphql/resolvers.ts";
import { canRead } from "../../world/access.ts";
import { isVisible } from "../../world/entity.ts";
import { sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { actor } from "../accounts/account.ts";
import { toNode } from "../commits/graphql.ts";
import { tipOf } from "../git/refs.ts";
import { hasLabel } from "../issues/filter.ts";
import { conversationFields, inOrder } from "../issues/graphql.ts";
import { type Issue, issuesOf } from "../issues/issue.ts";
import { issuesClosedBy, referencesIn, visiblePulls } from "./closing.ts";
import { commitsOf, diffOf, type End, isOpen, MAX_LISTED, type PullRequest, pullsOf } from "./pull.ts";
import { mergedTreeOf, mergeStateOf, reviewDecisionOf } from "./readiness.ts";

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    pullRequest: (repository, { number }: RepositoryPullRequestArgs) =>
      found(issuesOf(repository).get(number)?.pull, `Could not resolve to a PullRequest with the number of ${number}.`),
    pullRequests(repository, { states, labels, headRefName, baseRefName, orderBy }: RepositoryPullRequestsArgs) {
      const pulls = pullsOf(repository).filter(
        (pull) =>
          (states?.includes(stateOf(pull)) ?? true) &&
          (labels?.some((name) => hasLabel(pull.issue, name)) ?? true) &&
          pull.head.name === (headRefName ?? pull.head.name) &&
          pull.base.name === (baseRefName ?? pull.base.name),
      );
      return inOrder(
        pulls.map(({ issue }) => issue),
        orderBy,
      ).map(({ pull }) => pull);
    },
  }),

  resolvers<PullRequest>("PullRequest", {
    ...through(({ issue }: PullRequest) => issue, conversationFields),
    state: stateOf,
    merged: ({ mergedAt }) => mergedAt !== null,
    mergedBy: ({ mergedBy }) => actor(mergedBy),
    mergeable: (pull) => (!isOpen(pull) ? "UNKNOWN" : mergedTreeOf(pull) ? "MERGEABLE" : "CONFLICTING"),
    mergeStateStatus: (pull) => mergeStateOf(pull).toUpperCase(),
    reviewDecision: reviewDecisionOf,
    reviewRequests: (pull) =>
      [...pull.requestedUsers, ...pull.requestedTeams].map((requestedReviewer) => ({ requestedReviewer })),
    headRefName: ({ head }) => head.name,
    headRefOid: ({ head }) => head.sha,
    headRepository: ({ head }, _, { viewer }) => (canRead(viewer, head.repository) ? head.repository : null),
    headRepositoryOwner: ({ head }) => head.repository.owner,
    headRef: ({ head }, _, { viewer }) => (canRead(viewer, head.repository) ? refOf(head) : null),
    baseRef: ({ base }) => refOf(base),
    baseRefName: ({ base }) => base.name,
    baseRefOid: ({ base }) => base.sha,
    baseRepository: ({ repository }) => repository,
    isCrossRepository: ({ head, repository }) => head.repository !== repository,
    additions: (pull) => totals(diffOf(pull).files).additions,
    deletions: (pull) => totals(diffOf(pull).files).deletions,
    changedFiles: (pull) => diffOf(pull).files.length,
    files: (pull) =>
      diffOf(pull)
        .files.slice(0, MAX_LISTED.files)
        .map((file) => ({ ...file, changeType: file.status === "removed" ? "DELETED" : file.status.toUpperCase() })),
    commits: (pull) =>
      commitsOf(pull).map((commit) => ({ pullRequest: pull, commit: toNode(pull.repository, commit) })),
    mergeCommit: ({ repository, mergeSha }) => mergeSha && toNode(repository, readCommit(repository.git, mergeSha)),
    // As on GitHub before it has made its test merge, which the sandbox never does.
    potentialMergeCommit: () => null,
    closingIssuesReferences: (pull, _, session) =>
      issuesClosedBy(pull, session).filter((issue) => isVisible(issue, session)),
  }),

  resolvers<Issue>("Issue", {
    closedByPullRequestsReferences(
      issue,
      { includeClosedPrs, orderByState }: IssueClosedByPullRequestsReferencesArgs,
      session,
    ) {
      const pulls = visiblePulls(session).filter(
        (pull) => (includeClosedPrs || stateOf(pull) !== "CLOSED") && issuesClosedBy(pull, session).includes(issue),
      );
      return orderByState ? sortedBy(pulls, (pull) => ["OPEN", "MERGED", "CLOSED"].indexOf(stateOf(pull))) : pulls;
    },
    timelineItems(issue, { itemTypes }: { itemTypes?: IssueTimelineItemsItemType[] }, session) {
      if (itemTypes?.join() !== "CROSS_REFERENCED_EVENT") {
        throw new Error("The sandbox implements Issue.timelineItems only for CROSS_REFERENCED_EVENT.");
      }
      return visiblePulls(session).flatMap((pull) => crossReference(pull, issue, session) ?? []);
    },
  }),
];

function stateOf(pull: PullRequest): PullRequestState {
  return pull.mergedAt ? "MERGED" : isOpen(pull) ? "OPEN" : "CLOSED";
}

function refOf(end: End): End | null {
  return tipOf(end.repository, end.name) === undefined ? null : end;
}

function crossReference(source: PullRequest, target: Issue, session: Session): object | undefined {
  const { body, author, createdAt } = source.issue;
  if (!referencesIn(body, source.repository, session).some(({ issue }) => issue === target)) return undefined;
  return {
    type: "CrossReferencedEvent",
    source,
    target,
    actor: actor(author),
    createdAt,
    referencedAt: createdAt,
    isCrossRepository: source.repository !== target.repository,
    willCloseTarget: issuesClosedBy(source, session).includes(target),
  };
}
