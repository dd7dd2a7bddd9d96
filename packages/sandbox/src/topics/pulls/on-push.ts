import { commitsBetween } from "../../git/history.ts";
import { repositoriesOf } from "../../world/repositories.ts";
import type { Push } from "../../world/topic.ts";
import type { Session } from "../../world/world.ts";
import { BRANCHES } from "../git/refs.ts";
import { closeIssue, touch } from "../issues/issue.ts";
import { closeAsFixed, issuesClosedIn } from "./closing.ts";
import { markMerged } from "./merge.ts";
import { followBranches, isBranch, isOpen, pullsOf } from "./pull.ts";

/** A push moves, merges or closes the pull requests on its branch, and its commits can close issues. */
export function onPush({ repository, ref, before, after }: Push, session: Session): void {
  if (!ref.startsWith(BRANCHES)) return;
  const branch = { repository, name: ref.slice(BRANCHES.length) };
  const arrived = before === undefined || after === undefined ? [] : commitsBetween(repository.git, before, after);

  for (const pull of repositoriesOf(session.world).flatMap(pullsOf).filter(isOpen)) {
    const isHead = isBranch(pull.head, branch);
    if (!isHead && !isBranch(pull.base, branch)) continue;
    if (after === undefined) closeIssue(session, pull.issue);
    else if (isHead) touch(session, pull.issue);
    else if (arrived.some(({ sha }) => sha === pull.head.sha)) markMerged(session, pull, after);
    followBranches(pull);
  }

  if (branch.name !== repository.defaultBranch) return;
  for (const { message } of arrived) closeAsFixed(session, issuesClosedIn(message, repository, session));
}
