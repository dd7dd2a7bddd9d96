import type { Inverse } from "@hubward/changes";
import type { RepositoryName } from "@hubward/core/internal";
import { inverse } from "../shared/inverse.ts";
import { branchPins } from "./refs.ts";

/** Deletes a branch that a write has made, for as long as its head is `sha`. */
export function deletionOf(place: RepositoryName & { branch: string; bypass_rules?: boolean }, sha: string): Inverse {
  return inverse("delete_branch", place, branchPins(place.branch, sha));
}
