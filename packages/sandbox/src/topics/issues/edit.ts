import { authorize, collaboratorsOf, hasRole } from "../../world/access.ts";
import type { User } from "../../world/accounts.ts";
import { unique } from "../../world/lists.ts";
import { forbidden, invalid, lacksRights, Refusal } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session, World } from "../../world/world.ts";
import { COPILOT_AGENT } from "../copilot/bots.ts";
import { checkText, type Comment, type Issue, touch } from "./issue.ts";

const MAX_ASSIGNEES = 10;

/** What is left out stays as it is. */
export type Edit = Partial<Pick<Issue, "title" | "body" | "labels" | "assignees" | "milestone" | "issueType">>;

/** Whether the viewer may set labels, assignees and the like. Most routes drop those silently if not. */
export function canTriage({ viewer }: Session, repository: Repository): boolean {
  return hasRole(viewer, repository, "triage");
}

export function authorizeTriage(session: Session, repository: Repository): void {
  authorize(session, repository, "triage", lacksRights);
}

/** Authors can edit and close what they opened. */
export function authorizeEdit(session: Session, issue: Issue): void {
  if (issue.author === session.viewer) authorize(session, issue.repository, "read");
  else authorizeTriage(session, issue.repository);
}

export function authorizeOpening(session: Session, repository: Repository): void {
  authorize(session, repository, "read");
  if (!repository.hasIssues) throw new Refusal(410, "Issues has been disabled in this repository.");
}

export function authorizeComment(session: Session, { repository, locked }: Issue): void {
  authorize(session, repository, locked ? "write" : "read", () =>
    forbidden("Unable to create comment because issue is locked."),
  );
}

/** Changing someone else's comment takes push access. */
export function authorizeCommentEdit(session: Session, { repository, author }: Comment): void {
  authorize(session, repository, author === session.viewer ? "read" : "write", lacksRights);
}

export function canBeAssigned(world: World, user: User, repository: Repository, issue?: Issue): boolean {
  if (user.type === "Bot") return user.login === COPILOT_AGENT;
  const tookPart = issue?.author === user || issue?.comments.some(({ author }) => author === user) === true;
  return tookPart || collaboratorsOf(world, repository).includes(user);
}

export function checkEdit(edit: Edit): void {
  checkText(edit);
  if (unique(edit.assignees ?? []).length > MAX_ASSIGNEES) {
    const message = `assignees is too long (maximum is ${MAX_ASSIGNEES})`;
    throw invalid({ resource: "Issue", field: "assignees", code: "invalid", message });
  }
}

export function editIssue(session: Session, issue: Issue, edit: Edit): void {
  checkEdit(edit);
  if (Object.values(edit).every((value) => value === undefined)) return;
  if (edit.title !== undefined) issue.title = edit.title.trim();
  if (edit.body !== undefined) issue.body = edit.body || null;
  if (edit.labels !== undefined) issue.labels = unique(edit.labels);
  if (edit.assignees !== undefined) issue.assignees = unique(edit.assignees);
  if (edit.milestone !== undefined) issue.milestone = edit.milestone;
  if (edit.issueType !== undefined) issue.issueType = edit.issueType;
  touch(session, issue);
}
