import type { ProtectionSeed } from "@hubward/core/formats";
import { isAncestor } from "../../git/history.ts";
import { entryAt } from "../../git/trees.ts";
import { hasRole } from "../../world/access.ts";
import { notFound, unprocessable } from "../../world/refusal.ts";
import type { MergeMethod, Repository } from "../../world/repositories.ts";
import { notAccessible, passesPermissions, passesScopes } from "../../world/tokens.ts";
import { attached, type Context, type Session } from "../../world/world.ts";
import { treeOf } from "../git/commit.ts";
import { BRANCHES, refsUnder } from "../git/refs.ts";
import { bringsUnsigned } from "../git/signatures.ts";

export type Protection = ProtectionSeed & { mergeMethods?: MergeMethod[] };

/** By branch name. */
export const protectionsOf = attached<Repository, Map<string, Protection>>(() => new Map());

export function mayBypass({ viewer }: Context, repository: Repository, { enforceAdmins }: Protection): boolean {
  return !enforceAdmins && hasRole(viewer, repository, "admin");
}

/** Refuses to move a ref to `after`, or delete it, where even push access is not enough. */
export function checkPush(session: Session, repository: Repository, ref: string, after: string | undefined): void {
  if (ref.startsWith("refs/pull/")) throw unprocessable(`${ref} is read-only`);
  if (!ref.startsWith(BRANCHES)) return;
  const branch = ref.slice(BRANCHES.length);
  if (after === undefined && branch === repository.defaultBranch)
    throw unprocessable("Cannot delete the default branch");
  if (after !== undefined) checkWorkflows(session, repository, after);

  const protection = protectionsOf(repository).get(branch);
  const before = repository.refs.get(ref);
  if (!protection || before === undefined) return;
  if (after === undefined) throw unprocessable("Cannot delete this protected branch");
  if (!isAncestor(repository.git, before, after)) throw unprocessable("Cannot force-push to this protected branch");
  if (
    protection.signedCommits &&
    !mayBypass(session, repository, protection) &&
    bringsUnsigned(session.world, repository, before, after)
  )
    throw unprocessable("Commits must have verified signatures.");
  const needsPullRequest = protection.requiredApprovals !== undefined || protection.requiredChecks?.length;
  if (needsPullRequest && !mayBypass(session, repository, protection)) {
    throw unprocessable("Changes must be made through a pull request.");
  }
}

function checkWorkflows({ viewer: { token } }: Session, repository: Repository, commit: string): void {
  const mayChangeThem = passesScopes(token, "workflow") && passesPermissions(token, "write", "workflows");
  if (mayChangeThem || !bringsNewWorkflows(repository, commit)) return;
  throw token.type === "classic" ? notFound() : notAccessible(token);
}

/** Workflow files that some branch already has need no scope. */
function bringsNewWorkflows(repository: Repository, commit: string): boolean {
  const workflowsAt = (sha: string): string | undefined =>
    entryAt(repository.git, treeOf(repository, sha), ".github/workflows")?.sha;
  const workflows = workflowsAt(commit);
  return workflows !== undefined && !refsUnder(repository, BRANCHES).some(({ sha }) => workflowsAt(sha) === workflows);
}
