import type {
  IssueClosedByPullRequestsReferencesArgs,
  IssueTimelineItemsItemType,
  MutationConvertPullRequestToDraftArgs,
  MutationMarkPullRequestReadyForReviewArgs,
  PullRequestState,
  RepositoryPullRequestArgs,
  RepositoryPullRequestsArgs,
} from "@octokit/graphql-schema";
import { totals } from "../../git/diff.ts";
import { nodeOf, type Resolvers, resolvers, through } from "../../graphql/resolvers.ts";
import { canRead } from "../../world/access.ts";
import { isVisible } from "../../world/entity.ts";
import { sortedBy } from "../../world/lists.ts";
import { found, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { actor } from "../accounts/account.ts";
import { authorizeEdit } from "../issues/edit.ts";
import { hasLabel } from "../issues/filter.ts";
import { conversationFields, inOrder } from "../issues/graphql.ts";
import { type Issue, issuesOf, touch } from "../issues/issue.ts";
import { issuesClosedBy, referencesIn, visiblePulls } from "./closing.ts";
import { diffOf, isOpen, type PullRequest, pullsOf } from "./pull.ts";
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
    baseRefName: ({ base }) => base.name,
    baseRefOid: ({ base }) => base.sha,
    baseRepository: ({ repository }) => repository,
    isCrossRepository: ({ head, repository }) => head.repository !== repository,
    additions: (pull) => totals(diffOf(pull).files).additions,
    deletions: (pull) => totals(diffOf(pull).files).deletions,
    changedFiles: (pull) => diffOf(pull).files.length,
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

  resolvers("Mutation", {
    convertPullRequestToDraft: (_, { input }: MutationConvertPullRequestToDraftArgs, session) =>
      setDraft(session, input.pullRequestId, true),
    markPullRequestReadyForReview: (_, { input }: MutationMarkPullRequestReadyForReviewArgs, session) =>
      setDraft(session, input.pullRequestId, false),
  }),
];

function stateOf(pull: PullRequest): PullRequestState {
  return pull.mergedAt ? "MERGED" : isOpen(pull) ? "OPEN" : "CLOSED";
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

function setDraft(session: Session, nodeId: string, isDraft: boolean): { pullRequest: PullRequest } {
  const pull = nodeOf<PullRequest>(session, nodeId, "PullRequest");
  authorizeEdit(session, pull.issue);
  if (!isOpen(pull)) throw unprocessable("Pull request is closed");
  pull.isDraft = isDraft;
  touch(session, pull.issue);
  return { pullRequest: pull };
}
