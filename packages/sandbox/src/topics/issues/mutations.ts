import type {
  AssigneeUpdateInput,
  IssueClosedStateReason,
  MutationAddAssigneesToAssignableArgs,
  MutationCloseIssueArgs,
  MutationReopenIssueArgs,
  MutationReplaceActorsForAssignableArgs,
  UpdateIssueInput,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { findUser, type User } from "../../world/accounts.ts";
import { unique } from "../../world/lists.ts";
import { found, unprocessable } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import { planAgentWork } from "../copilot/agent.ts";
import type { Label } from "../labels/label.ts";
import type { Milestone } from "../milestones/milestone.ts";
import { conversationOf, type PullRequest } from "../pulls/pull.ts";
import { authorizeEdit, authorizeTriage, canBeAssigned, type Edit, editIssue } from "./edit.ts";
import type { IssueType } from "./issue-type.ts";
import { closeIssue, type CloseReason, type Issue, reopenIssue } from "./issue.ts";
import { addSuggestions } from "./suggestion.ts";

const REASONS: Record<IssueClosedStateReason, CloseReason> = {
  COMPLETED: "completed",
  NOT_PLANNED: "not_planned",
  DUPLICATE: "duplicate",
};

export const mutations: Resolvers = resolvers("Mutation", {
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
    const metadata = resolveMetadata(session, issue, input);
    if (Object.values(metadata).some((value) => value !== undefined)) authorizeTriage(session, issue.repository);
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
      resolveAssignees(session, issue, input.actorIds ?? byLogin, input.assignees),
    );
  },

  addAssigneesToAssignable: (_, { input }: MutationAddAssigneesToAssignableArgs, session) =>
    assign(session, input, (issue) =>
      unique([...issue.assignees, ...(resolveAssignees(session, issue, input.assigneeIds, input.assignees) ?? [])]),
    ),
});

function assign(
  session: Session,
  { assignableId, agentAssignment, assignees: intents }: MutationAddAssigneesToAssignableArgs["input"],
  choose: (issue: Issue) => User[] | undefined,
): { assignable: Issue | PullRequest } {
  const assignable = nodeOf<Issue | PullRequest>(session, assignableId, "Issue", "PullRequest");
  const issue = conversationOf(assignable);
  authorizeTriage(session, issue.repository);
  const assignees = choose(issue);
  const startAgent = planAgentWork(session, issue, { assignees }, agentAssignment);
  editIssue(session, issue, { assignees });
  addSuggestions(session, issue, "Assignee", intents ?? []);
  startAgent?.();
  return { assignable };
}

function editable(session: Session, nodeId: string): Issue {
  const issue = nodeOf<Issue>(session, nodeId, "Issue");
  authorizeEdit(session, issue);
  return issue;
}

function resolveMetadata(session: Session, issue: Issue, input: UpdateIssueInput): Edit {
  const { labelIds, milestoneId, issueTypeId } = input;
  return {
    assignees: resolveAssignees(session, issue, input.assigneeIds, input.assignees),
    labels: labelIds?.map((id) => nodeOf<Label>(session, id, "Label")),
    milestone: milestoneId == null ? milestoneId : nodeOf<Milestone>(session, milestoneId, "Milestone"),
    issueType: issueTypeId == null ? issueTypeId : nodeOf<IssueType>(session, issueTypeId, "IssueType"),
  };
}

/** An assignee who is only suggested is not assigned. */
function resolveAssignees(
  session: Session,
  issue: Issue,
  ids: string[] | null | undefined,
  updates: AssigneeUpdateInput[] | null | undefined,
): User[] | undefined {
  return (ids ?? updates?.filter(({ suggest }) => !suggest).map(({ actorId }) => actorId))?.map((id) => {
    const user = nodeOf<User>(session, id, "User", "Bot");
    if (issue.assignees.includes(user) || canBeAssigned(session.world, user, issue.repository, issue)) return user;
    throw unprocessable(`${user.login} cannot be assigned to this issue`);
  });
}
