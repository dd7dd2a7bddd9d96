import type {
  IssueClosedStateReason,
  MutationCloseIssueArgs,
  MutationReopenIssueArgs,
  UpdateIssueInput,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { User } from "../../world/accounts.ts";
import { unprocessable } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import type { Label } from "../labels/label.ts";
import type { Milestone } from "../milestones/milestone.ts";
import { authorizeEdit, authorizeTriage, canBeAssigned, type Edit, editIssue } from "./edit.ts";
import type { IssueType } from "./issue-type.ts";
import { closeIssue, type CloseReason, type Issue, reopenIssue } from "./issue.ts";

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
    editIssue(session, issue, { title: input.title ?? undefined, body: input.body, ...metadata });
    if (input.state === "CLOSED") closeIssue(session, issue);
    if (input.state === "OPEN") reopenIssue(session, issue);
    return { issue, actor: session.viewer };
  },
});

function editable(session: Session, nodeId: string): Issue {
  const issue = nodeOf<Issue>(session, nodeId, "Issue");
  authorizeEdit(session, issue);
  return issue;
}

function resolveMetadata(session: Session, issue: Issue, input: UpdateIssueInput): Edit {
  const { labelIds, milestoneId, issueTypeId } = input;
  const actorIds =
    input.assigneeIds ?? input.assignees?.filter(({ suggest }) => !suggest).map(({ actorId }) => actorId);
  return {
    assignees: actorIds?.map((id) => assignable(session, issue, nodeOf<User>(session, id, "User", "Bot"))),
    labels: labelIds?.map((id) => nodeOf<Label>(session, id, "Label")),
    milestone: milestoneId == null ? milestoneId : nodeOf<Milestone>(session, milestoneId, "Milestone"),
    issueType: issueTypeId == null ? issueTypeId : nodeOf<IssueType>(session, issueTypeId, "IssueType"),
  };
}

function assignable({ world }: Session, issue: Issue, user: User): User {
  if (issue.assignees.includes(user) || canBeAssigned(world, user, issue.repository, issue)) return user;
  throw unprocessable(`${user.login} cannot be assigned to this issue`);
}
