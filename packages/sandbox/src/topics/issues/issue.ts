import type { User } from "../../world/accounts.ts";
import { type Entity, register, unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { checkBodyLength, invalid } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session } from "../../world/world.ts";
import type { Label } from "../labels/label.ts";
import type { Milestone } from "../milestones/milestone.ts";
import type { PullRequest } from "../pulls/pull.ts";
import type { IssueType } from "./issue-type.ts";

const MAX_TITLE_CHARACTERS = 256;

export type CloseReason = "completed" | "not_planned" | "duplicate";

/** An issue, or the conversation of a pull request. */
export interface Issue extends Entity<"Issue"> {
  repository: Repository;
  number: number;
  title: string;
  body: string | null;
  author: User;
  state: "open" | "closed";
  stateReason: CloseReason | "reopened" | null;
  duplicateOf: Issue | null;
  labels: Label[];
  assignees: User[];
  milestone: Milestone | null;
  issueType: IssueType | null;
  locked: boolean;
  comments: Comment[];
  createdAt: Date;
  updatedAt: Date;
  closedAt: Date | null;
  closedBy: User | null;
  pull?: PullRequest;
}

export interface Comment extends Entity<"IssueComment"> {
  repository: Repository;
  issue: Issue;
  author: User;
  body: string;
  createdAt: Date;
  updatedAt: Date;
}

/** By number, with the pull requests. */
export const issuesOf = attached<Repository, Map<number, Issue>>(() => new Map());
const numberingOf = attached<Repository, { highest: number }>(() => ({ highest: 0 }));

export interface NewIssue {
  title: string;
  body?: string | null;
  number?: number;
  createdAt?: Date;
}

export function createIssue({ world, viewer }: Session, repository: Repository, wanted: NewIssue): Issue {
  checkText(wanted);
  const numbering = numberingOf(repository);
  const createdAt = wanted.createdAt ?? world.clock.now();
  const issue = register<Issue>(world, "Issue", {
    repository,
    number: wanted.number ?? numbering.highest + 1,
    title: wanted.title.trim(),
    body: wanted.body || null,
    author: viewer,
    state: "open",
    stateReason: null,
    duplicateOf: null,
    labels: [],
    assignees: [],
    milestone: null,
    issueType: null,
    locked: false,
    comments: [],
    createdAt,
    updatedAt: createdAt,
    closedAt: null,
    closedBy: null,
  });
  numbering.highest = Math.max(numbering.highest, issue.number);
  issuesOf(repository).set(issue.number, issue);
  return issue;
}

export function checkText({ title, body }: { title?: string; body?: string | null }): void {
  if (title?.trim() === "") throw invalid({ resource: "Issue", field: "title", code: "missing_field" });
  if (Array.from(title ?? "").length > MAX_TITLE_CHARACTERS) {
    const message = `title is too long (maximum is ${MAX_TITLE_CHARACTERS} characters)`;
    throw invalid({ resource: "Issue", field: "title", code: "custom", message });
  }
  checkBodyLength("Issue", body);
}

/** Closing a closed issue changes nothing, not even its reason. */
export function closeIssue(session: Session, issue: Issue, reason: CloseReason = "completed", original?: Issue): void {
  if (issue.state === "closed") return;
  issue.state = "closed";
  issue.stateReason = issue.pull ? null : reason;
  issue.duplicateOf = reason === "duplicate" ? (original ?? null) : null;
  issue.closedBy = session.viewer;
  issue.closedAt = touch(session, issue);
}

export function reopenIssue(session: Session, issue: Issue): void {
  if (issue.state === "open") return;
  issue.state = "open";
  issue.stateReason = issue.pull ? null : "reopened";
  issue.duplicateOf = null;
  issue.closedBy = null;
  issue.closedAt = null;
  touch(session, issue);
}

function checkComment(body: string): void {
  if (body.trim() === "") {
    throw invalid({ resource: "IssueComment", field: "body", code: "custom", message: "body cannot be blank" });
  }
  checkBodyLength("IssueComment", body);
}

export function addComment(session: Session, issue: Issue, body: string): Comment {
  checkComment(body);
  const now = touch(session, issue);
  const fields = { repository: issue.repository, issue, author: session.viewer, body, createdAt: now, updatedAt: now };
  const comment = register<Comment>(session.world, "IssueComment", fields);
  issue.comments.push(comment);
  return comment;
}

export function editComment(session: Session, comment: Comment, body: string): void {
  checkComment(body);
  comment.body = body;
  comment.updatedAt = touch(session, comment.issue);
}

export function deleteComment(session: Session, comment: Comment): void {
  remove(comment.issue.comments, comment);
  unregister(session.world, comment);
  touch(session, comment.issue);
}

/** Marks the issue as updated, and returns the time. */
export function touch({ world }: Session, issue: Issue): Date {
  issue.updatedAt = world.clock.now();
  return issue.updatedAt;
}
