import type { Repository } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";

type RawRepository = Schemas["repository" | "full-repository" | "minimal-repository" | "repo-search-result-item"];

export function toRepository(repository: RawRepository): Draft<Repository> {
  return { ...repository, fork: repository.fork || undefined, archived: repository.archived || undefined };
}
