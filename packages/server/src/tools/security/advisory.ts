import type { RepositoryAdvisory } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";
import { found } from "../shared/found.ts";

export function toRepositoryAdvisory(advisory: Schemas["repository-advisory"]): Draft<RepositoryAdvisory> {
  // Only its URL says which repository an advisory is from.
  const repository = /([^/]+\/[^/]+)\/security-advisories\/[^/]+$/.exec(advisory.url)?.[1];
  return { ...advisory, repository: found(repository, "The advisory's repository") };
}

/** An id as GitHub spells it: `GHSA-` and then lower case. */
export function ghsaIdOf(id: string): string {
  return id.toLowerCase().replace("ghsa", "GHSA");
}
