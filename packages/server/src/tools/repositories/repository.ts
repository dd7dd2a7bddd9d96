import type { Repository } from "@hubward/core";
import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";

type RawRepository = Schemas["repository" | "full-repository" | "minimal-repository" | "repo-search-result-item"];

export function toRepository(repository: RawRepository): Draft<Repository> {
  return { ...repository, fork: repository.fork || undefined, archived: repository.archived || undefined };
}

/** Nobody should be asked to confirm a change to an archived repository, since GitHub is sure to refuse it. */
export async function writableRepository(github: Reader, name: RepositoryName): Promise<Schemas["full-repository"]> {
  const repository = await github.rest("GET /repos/{owner}/{repo}", name);
  if (!repository.archived) return repository;
  throw new Failure("forbidden", `${repository.full_name} is archived, so it is read-only.`, {
    hint: "An admin can unarchive it in its settings.",
  });
}
