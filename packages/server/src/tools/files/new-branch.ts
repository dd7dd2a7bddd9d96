import { Failure } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { findBranchMeant, looksLikeRef, noSuchBranch } from "../commits/branch-slips.ts";
import { findRef } from "../commits/refs.ts";
import type { Branch } from "./branch.ts";

/** Throws unless the branch exists, or may be made and is no slip for one that does. */
export async function requireBranch(github: Reader, branch: Branch, mayCreate = false): Promise<void> {
  const { repository, name, exists, head, defaultBranch } = branch;
  if (exists) return;
  // An empty repository has no branch that could be meant, and any commit makes its first.
  const meant = head && (await findBranchMeant(github, repository, name, defaultBranch));
  if (head && /^v?\d/.test(name) && (await findRef(github, repository, `tags/${name}`)))
    throw new Failure("not_found", `${name} is a tag, not a branch.`, {
      hint: "To build on it, give it to `create_branch` as `from_branch`.",
    });
  if (meant === undefined && !looksLikeRef(name) && (mayCreate || !head)) return;
  const hint = mayCreate ? "Give the branch's own name. If you do want a new one called so, " : "If you want one, ";
  throw noSuchBranch(name, meant, `${hint}\`create_branch\` makes it.`);
}
