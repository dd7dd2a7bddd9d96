import type {
  MutationClosePullRequestArgs,
  MutationConvertPullRequestToDraftArgs,
  MutationCreatePullRequestArgs,
  MutationMarkPullRequestReadyForReviewArgs,
  MutationMergePullRequestArgs,
  MutationReopenPullRequestArgs,
  MutationRequestReviewsArgs,
  MutationUpdatePullRequestArgs,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { authorize } from "../../world/access.ts";
import type { Team, User } from "../../world/accounts.ts";
import { forbidden, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { authorizeEdit, authorizeTriage } from "../issues/edit.ts";
import { touch } from "../issues/issue.ts";
import { resolveMetadataIds } from "../issues/nodes.ts";
import { authorizeProposal, proposePull, type PullEdit, updatePull } from "./edit.ts";
import { MERGE_METHODS, mergeOnRequest } from "./merge.ts";
import { findHead, isOpen, type PullRequest } from "./pull.ts";
import { requestReviews } from "./reviewers.ts";

const STATES = { OPEN: "open", CLOSED: "closed" } as const;

export const mutations: Resolvers = resolvers("Mutation", {
  createPullRequest(_, { input }: MutationCreatePullRequestArgs, session) {
    const repository = nodeOf<Repository>(session, input.repositoryId, "Repository");
    authorizeProposal(session, repository);
    const owner = input.headRepositoryId && nodeOf<Repository>(session, input.headRepositoryId, "Repository").owner;
    const pullRequest = proposePull(session, repository, {
      title: input.title,
      body: input.body,
      base: input.baseRefName,
      head: findHead(session.world, repository, owner ? `${owner.login}:${input.headRefName}` : input.headRefName),
      draft: input.draft ?? undefined,
      maintainerCanModify: input.maintainerCanModify ?? undefined,
    });
    return { pullRequest };
  },

  updatePullRequest: (_, { input }: MutationUpdatePullRequestArgs, session) =>
    update(session, input.pullRequestId, ({ repository, issue }) => ({
      ...resolveMetadataIds(session, repository, input, issue),
      title: input.title ?? undefined,
      body: input.body,
      base: input.baseRefName ?? undefined,
      state: input.state ? STATES[input.state] : undefined,
      maintainerCanModify: input.maintainerCanModify ?? undefined,
    })),
  closePullRequest: (_, { input }: MutationClosePullRequestArgs, session) =>
    update(session, input.pullRequestId, () => ({ state: "closed" })),
  reopenPullRequest: (_, { input }: MutationReopenPullRequestArgs, session) =>
    update(session, input.pullRequestId, () => ({ state: "open" })),

  convertPullRequestToDraft: (_, { input }: MutationConvertPullRequestToDraftArgs, session) =>
    setDraft(session, input.pullRequestId, true),
  markPullRequestReadyForReview: (_, { input }: MutationMarkPullRequestReadyForReviewArgs, session) =>
    setDraft(session, input.pullRequestId, false),

  requestReviews(_, { input }: MutationRequestReviewsArgs, session) {
    const pull = nodeOf<PullRequest>(session, input.pullRequestId, "PullRequest");
    authorizeTriage(session, pull.repository);
    const userIds = [...(input.userIds ?? []), ...(input.botIds ?? [])];
    const users = userIds.map((id) => nodeOf<User>(session, id, "User", "Bot"));
    const teams = (input.teamIds ?? []).map((id) => nodeOf<Team>(session, id, "Team"));
    requestReviews(
      session,
      pull,
      users.map(({ login }) => login),
      teams.map(({ slug }) => slug),
    );
    if (!input.union) {
      pull.requestedUsers = pull.requestedUsers.filter((user) => users.includes(user));
      pull.requestedTeams = pull.requestedTeams.filter((team) => teams.includes(team));
    }
    return { pullRequest: pull, actor: session.viewer };
  },

  mergePullRequest(_, { input }: MutationMergePullRequestArgs, session) {
    const pull = nodeOf<PullRequest>(session, input.pullRequestId, "PullRequest");
    authorize(session, pull.repository, "write", () => forbidden("Merging needs push access"));
    const merge = {
      method: MERGE_METHODS[input.mergeMethod ?? "MERGE"],
      title: input.commitHeadline ?? undefined,
      message: input.commitBody ?? undefined,
    };
    mergeOnRequest(session, pull, merge, input.expectedHeadOid ? String(input.expectedHeadOid) : undefined);
    return { pullRequest: pull, actor: session.viewer };
  },
});

function editable(session: Session, nodeId: string): PullRequest {
  const pull = nodeOf<PullRequest>(session, nodeId, "PullRequest");
  authorizeEdit(session, pull.issue);
  return pull;
}

function update(session: Session, nodeId: string, changes: (pull: PullRequest) => PullEdit): object {
  const pull = editable(session, nodeId);
  updatePull(session, pull, changes(pull));
  return { pullRequest: pull, actor: session.viewer };
}

function setDraft(session: Session, nodeId: string, isDraft: boolean): { pullRequest: PullRequest } {
  const pull = editable(session, nodeId);
  if (!isOpen(pull)) throw unprocessable("Pull request is closed");
  pull.isDraft = isDraft;
  touch(session, pull.issue);
  return { pullRequest: pull };
}
