import { isVisible } from "../../world/entity.ts";
import { unique } from "../../world/lists.ts";
import { findRepository, repositoriesOf, type Repository } from "../../world/repositories.ts";
import type { Context, Session } from "../../world/world.ts";
import { canTriage } from "../issues/edit.ts";
import { closeIssue, type Issue, issuesOf } from "../issues/issue.ts";
import { type PullRequest, pullsOf } from "./pull.ts";

/** `#1`, `owner/name#1` or an issue's address, perhaps after a word that closes it. */
const REFERENCE =
  /(?:\b(close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +|(?<![\w/.-]))(?:([\w-]+\/[\w.-]+)?#|https?:\/\/[^/\s]+\/([\w-]+\/[\w.-]+)\/issues\/)(\d+)\b/gi;

export interface Reference {
  issue: Issue;
  closes: boolean;
}

/** The issues that a text written in `home` refers to. */
export function referencesIn(text: string | null, home: Repository, { world }: Context): Reference[] {
  return [...(text ?? "").matchAll(REFERENCE)].flatMap(([, keyword, short, long, number]) => {
    const name = short ?? long;
    const repository = name === undefined ? home : findRepository(world, name);
    const issue = repository && issuesOf(repository).get(Number(number));
    return issue && !issue.pull ? { issue, closes: keyword !== undefined } : [];
  });
}

export function issuesClosedIn(text: string | null, home: Repository, context: Context): Issue[] {
  return unique(referencesIn(text, home, context).flatMap(({ issue, closes }) => (closes ? issue : [])));
}

/** Closing words count only in a pull request into the default branch. */
export function issuesClosedBy({ repository, base, issue }: PullRequest, context: Context): Issue[] {
  return base.name === repository.defaultBranch ? issuesClosedIn(issue.body, repository, context) : [];
}

export function closeAsFixed(session: Session, issues: Issue[]): void {
  for (const issue of issues) if (canTriage(session, issue.repository)) closeIssue(session, issue);
}

export function visiblePulls(context: Context): PullRequest[] {
  return repositoriesOf(context.world)
    .flatMap(pullsOf)
    .filter((pull) => isVisible(pull, context));
}
