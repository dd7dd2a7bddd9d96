import { authorize, canRead, hasRole } from "../../world/access.ts";
import { invalid, notFound } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { checkEdit, type Edit, editIssue } from "../issues/edit.ts";
import { closeIssue, reopenIssue } from "../issues/issue.ts";
import { throttle } from "../issues/throttle.ts";
import {
  type Branch,
  checkEnds,
  checkReopening,
  endOf,
  followBranches,
  isOpen,
  type NewPull,
  openPull,
  type PullRequest,
  refuse,
} from "./pull.ts";
import { stackOf } from "./stack.ts";

/** What is left out stays as it is. */
export interface PullEdit extends Edit {
  base?: string;
  state?: "open" | "closed";
  maintainerCanModify?: boolean;
}

export function authorizeProposal(session: Session, repository: Repository): void {
  authorize(session, repository, repository.pullRequests === "all" ? "read" : "write", () =>
    refuse("must be a collaborator"),
  );
  if (repository.pullRequests === "off") throw notFound();
}

/** Opens a pull request, if the viewer may offer that head. */
export function proposePull(
  session: Session,
  repository: Repository,
  { head, ...wanted }: Omit<NewPull, "head"> & { head: Branch | undefined },
): PullRequest {
  const { viewer } = session;
  if (!head || !canRead(viewer, head.repository))
    throw invalid({ resource: "PullRequest", field: "head", code: "invalid" });
  if (!hasRole(viewer, head.repository, "write") && !hasRole(viewer, repository, "write"))
    throw refuse("must be a collaborator");
  if (head.repository !== repository && wanted.maintainerCanModify !== false && !mayShare(session, head.repository)) {
    const message = "fork_collab Fork collab can't be granted by someone without permission";
    throw invalid({ resource: "PullRequest", field: "fork_collab", code: "custom", message });
  }
  throttle(session, "PullRequest");
  return openPull(session, repository, { ...wanted, head });
}

export function updatePull(session: Session, pull: PullRequest, changes: PullEdit): void {
  const { issue, repository } = pull;
  const { state, base = pull.base.name, maintainerCanModify = pull.maintainerCanModify, ...edit } = changes;
  checkEdit(edit);
  if (state === "open") checkReopening(pull);
  if (base !== pull.base.name) {
    if (!isOpen(pull)) throw refuse("Cannot change the base branch of a closed pull request.");
    if (stackOf(pull)) throw refuse("Cannot change the base branch because the pull request is part of a stack.");
    const end = endOf({ repository, name: base }, "base");
    checkEnds(end, pull.head);
    pull.base = end;
  }

  editIssue(session, issue, edit);
  if (pull.head.repository !== repository) pull.maintainerCanModify = maintainerCanModify;
  if (state === "closed") closeIssue(session, issue);
  if (state === "open") reopenIssue(session, issue);
  followBranches(pull);
}

/** Whether the viewer can let maintainers push to a branch of this fork. */
function mayShare({ viewer }: Session, fork: Repository): boolean {
  return viewer.token.type !== "installation" && hasRole(viewer, fork, "write");
}
