import type { AssigneeUpdateInput, UpdateIssueInput } from "@octokit/graphql-schema";
import { nodeOf, unresolved } from "../../graphql/resolvers.ts";
import type { User } from "../../world/accounts.ts";
import { notFound, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import type { Label } from "../labels/label.ts";
import type { Milestone } from "../milestones/milestone.ts";
import { authorizeTriage, canBeAssigned, checkEdit, type Edit } from "./edit.ts";
import type { IssueType } from "./issue-type.ts";
import type { Issue } from "./issue.ts";

type MetadataIds = Pick<UpdateIssueInput, "assigneeIds" | "assignees" | "labelIds" | "milestoneId" | "issueTypeId">;

/** Looks up the ids in a mutation's input. Unlike REST, GraphQL refuses someone who may not set them. */
export function resolveMetadataIds(session: Session, repository: Repository, ids: MetadataIds, issue?: Issue): Edit {
  const { labelIds, milestoneId, issueTypeId } = ids;
  const edit = {
    assignees: resolveAssignees(session, repository, ids.assigneeIds ?? assignedIn(ids.assignees), issue),
    labels: labelIds ? resolveLabels(session, repository, labelIds) : undefined,
    milestone: milestoneId == null ? milestoneId : ownNode<Milestone>(session, repository, milestoneId, "Milestone"),
    issueType: issueTypeId == null ? issueTypeId : nodeOf<IssueType>(session, issueTypeId, "IssueType"),
  };
  if (Object.values(edit).some((value) => value !== undefined)) authorizeTriage(session, repository);
  checkEdit(edit);
  return edit;
}

export function resolveLabels(session: Session, repository: Repository, ids: string[]): Label[] {
  return ids.map((id) => ownNode<Label>(session, repository, id, "Label"));
}

/** An assignee who is only suggested is not assigned. */
export function assignedIn(updates: AssigneeUpdateInput[] | null | undefined): string[] | undefined {
  return updates?.filter(({ suggest }) => !suggest).map(({ actorId }) => actorId);
}

export function resolveAssignees(
  session: Session,
  repository: Repository,
  ids: string[] | undefined,
  issue?: Issue,
): User[] | undefined {
  return ids?.map((id) => {
    const user = nodeOf<User>(session, id, "User", "Bot");
    if (issue?.assignees.includes(user) || canBeAssigned(session.world, user, repository, issue)) return user;
    throw unprocessable(`${user.login} cannot be assigned to this issue`);
  });
}

function ownNode<Found extends Label | Milestone>(
  session: Session,
  repository: Repository,
  id: string,
  type: Found["type"],
): Found {
  const node = nodeOf<Found>(session, id, type);
  if (node.repository !== repository) throw notFound(unresolved(id));
  return node;
}
