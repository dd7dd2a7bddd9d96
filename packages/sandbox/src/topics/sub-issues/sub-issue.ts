import { isVisible } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { invalid, type Refusal } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Context, type Session } from "../../world/world.ts";
import { type Issue, touch } from "../issues/issue.ts";

const MAX_SUB_ISSUES = 100;
const MAX_LEVELS = 8;

const familyOf = attached<Issue, { parent: Issue | null; children: Issue[] }>(() => ({ parent: null, children: [] }));

export function parentOf(issue: Issue, context: Context): Issue | null {
  const { parent } = familyOf(issue);
  return parent && isVisible(parent, context) ? parent : null;
}

/** In order of priority. */
export function subIssuesOf(issue: Issue, context: Context): Issue[] {
  return familyOf(issue).children.filter((child) => isVisible(child, context));
}

export function progressOf(issue: Issue): { total: number; completed: number; percentCompleted: number } {
  const { children } = familyOf(issue);
  const completed = children.filter(({ state }) => state === "closed").length;
  return {
    total: children.length,
    completed,
    percentCompleted: Math.floor((100 * completed) / (children.length || 1)),
  };
}

/** Refuses a parent that cannot take one more sub-issue from `repository`. */
export function checkRoomUnder(parent: Issue, repository: Repository): void {
  if (parent.pull) throw refuse("Parent may only be an issue");
  if (parent.repository.owner !== repository.owner) throw refuse("Sub issue must have the same owner as the parent");
  if (familyOf(parent).children.length >= MAX_SUB_ISSUES) {
    throw refuse(`Parent cannot have more than ${MAX_SUB_ISSUES} sub-issues`);
  }
  if (lineageOf(parent).length >= MAX_LEVELS) throw refuse(`Sub-issues cannot be more than ${MAX_LEVELS} levels deep`);
}

export function addSubIssue(session: Session, parent: Issue, child: Issue, { replaceParent = false } = {}): void {
  const former = familyOf(child).parent;
  if (child.pull) throw refuse("Sub issue may only be an issue");
  if (former === parent) throw refuse("Issue may not contain duplicate sub-issues");
  if (former && !replaceParent) throw refuse("Sub issue may only have one parent");
  if (lineageOf(parent).includes(child)) throw refuse("Sub issue may not create a circular dependency");
  checkRoomUnder(parent, child.repository);
  if (former) removeSubIssue(session, former, child);
  familyOf(parent).children.push(child);
  familyOf(child).parent = parent;
  touch(session, parent);
}

export function removeSubIssue(session: Session, parent: Issue, child: Issue): void {
  remove(familyOf(parent).children, child);
  familyOf(child).parent = null;
  touch(session, parent);
}

export function moveSubIssue(parent: Issue, child: Issue, side: "before" | "after", sibling: Issue): void {
  if (child === sibling) return;
  const { children } = familyOf(parent);
  remove(children, child);
  children.splice(children.indexOf(sibling) + (side === "after" ? 1 : 0), 0, child);
}

function lineageOf(issue: Issue): Issue[] {
  const { parent } = familyOf(issue);
  return parent ? [issue, ...lineageOf(parent)] : [issue];
}

function refuse(message: string): Refusal {
  return invalid({ resource: "Issue", field: "sub_issue_id", code: "custom", message });
}
