import type {
  IssueClosedStateReason,
  MutationAddAssigneesToAssignableArgs,
  MutationAddLabelsToLabelableArgs,
  MutationCloseIssueArgs,
  MutationCreateIssueArgs,
  MutationRemoveLabelsFromLabelableArgs,
  MutationReopenIssueArgs,
  MutationReplaceActorsForAssignableArgs,
  UpdateIssueInput,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { findUser, type User } from "../../world/accounts.ts";
import { unique } from "../../world/lists.ts";
import { found, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { planAgentWork } from "../copilot/agent.ts";
import { conversationOf, type PullRequest } from "../pulls/pull.ts";
import { authorizeEdit, authorizeOpening, authorizeTriage, editIssue } from "./edit.ts";
import { closeIssue, type CloseReason, createIssue, type Issue, reopenIssue } from "./issue.ts";
import { assignedIn, resolveAssignees, resolveLabels, resolveMetadataIds } from "./nodes.ts";
import { addSuggestions } from "./suggestion.ts";
import { throttle } from "./throttle.ts";

const REASONS: Record<IssueClosedStateReason, CloseReason> = {
  COMPLETED: "completed",
  NOT_PLANNED: "not_planned",
  DUPLICATE: "duplicate",
};

export const mutations: Resolvers = resolvers("Mutation", {
  createIssue(_, { input }: MutationCreateIssueArgs, session) {
    if ([input.agentAssignment, input.issueFields, input.parentIssueId, input.projectV2Ids].flat().some(Boolean))
      throw new Error("The sandbox implements createIssue without an agent, fields, a parent or projects.");
    const repository = nodeOf<Repository>(session, input.repositoryId, "Repository");
    authorizeOpening(session, repository);
    const metadata = resolveMetadataIds(session, repository, input);
    throttle(session, "Issue");
    const issue = createIssue(session, repository, { title: input.title, body: input.body });
    editIssue(session, issue, metadata);
    return { issue };
  },

  closeIssue(_, { input }: MutationCloseIssueArgs, session) {
    const issue = editable(session, input.issueId);
    const original = input.duplicateIssueId ? nodeOf<Issue>(session, input.duplicateIssueId, "Issue") : undefined;
    if (original === issue) throw unprocessable("An issue cannot be a duplicate of itself");
    if (!input.isSuggestion) closeIssue(session, issue, REASONS[input.stateReason ?? "COMPLETED"], original);
    addSuggestions(session, issue, "Close", [{ suggest: input.isSuggestion, rationale: input.rationale }]);
    return { issue };
  },

  reopenIssue(_, { input }: MutationReopenIssueArgs, session) {
    const issue = editable(session, input.issueId);
    reopenIssue(session, issue);
    return { issue };
  },

  updateIssue(_, { input }: { input: UpdateIssueInput }, session) {
    const issue = editable(session, input.id);
    const metadata = resolveMetadataIds(session, issue.repository, input, issue);
    const startAgent = planAgentWork(session, issue, metadata, input.agentAssignment);
    editIssue(session, issue, { title: input.title ?? undefined, body: input.body, ...metadata });
    startAgent?.();
    if (input.state === "CLOSED") closeIssue(session, issue);
    if (input.state === "OPEN") reopenIssue(session, issue);
    return { issue, actor: session.viewer };
  },

  replaceActorsForAssignable(_, { input }: MutationReplaceActorsForAssignableArgs, session) {
    const byLogin = input.actorLogins?.map(
      (login) =>
        found(findUser(session.world, login), `Could not resolve to a User with the login of '${login}'.`).nodeId,
    );
    return assign(session, input, (issue) =>
      resolveAssignees(session, issue.repository, input.actorIds ?? byLogin ?? assignedIn(input.assignees), issue),
    );
  },

  addAssigneesToAssignable(_, { input }: MutationAddAssigneesToAssignableArgs, session) {
    const ids = input.assigneeIds ?? assignedIn(input.assignees);
    return assign(session, input, (issue) =>
      unique([...issue.assignees, ...(resolveAssignees(session, issue.repository, ids, issue) ?? [])]),
    );
  },

  addLabelsToLabelable(_, { input }: MutationAddLabelsToLabelableArgs, session) {
    const [labelable, issue] = triaged(session, input.labelableId);
    const ids = input.labelIds ?? input.labels?.filter(({ suggest }) => !suggest).map(({ labelId }) => labelId);
    editIssue(session, issue, { labels: [...issue.labels, ...resolveLabels(session, issue.repository, ids ?? [])] });
    addSuggestions(session, issue, "Label", input.labels ?? []);
    return { labelable };
  },

  removeLabelsFromLabelable(_, { input }: MutationRemoveLabelsFromLabelableArgs, session) {
    const [labelable, issue] = triaged(session, input.labelableId);
    const removed = resolveLabels(session, issue.repository, input.labelIds);
    editIssue(session, issue, { labels: issue.labels.filter((label) => !removed.includes(label)) });
    return { labelable };
  },
});

function assign(
  session: Session,
  { assignableId, agentAssignment, assignees: intents }: MutationAddAssigneesToAssignableArgs["input"],
  choose: (issue: Issue) => User[] | undefined,
): { assignable: Issue | PullRequest } {
  const [assignable, issue] = triaged(session, assignableId);
  const assignees = choose(issue);
  const startAgent = planAgentWork(session, issue, { assignees }, agentAssignment);
  editIssue(session, issue, { assignees });
  addSuggestions(session, issue, "Assignee", intents ?? []);
  startAgent?.();
  return { assignable };
}

function triaged(session: Session, nodeId: string): [node: Issue | PullRequest, conversation: Issue] {
  const node = nodeOf<Issue | PullRequest>(session, nodeId, "Issue", "PullRequest");
  authorizeTriage(session, node.repository);
  return [node, conversationOf(node)];
}

function editable(session: Session, nodeId: string): Issue {
  const issue = nodeOf<Issue>(session, nodeId, "Issue");
  authorizeEdit(session, issue);
  return issue;
}
