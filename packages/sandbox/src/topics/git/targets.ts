import { type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { checkNotEmpty } from "./refs.ts";

/** The route's repository, which must have a commit. */
export function readableGit(call: RepositoryCall): Repository {
  const repository = repositoryOf(call);
  checkNotEmpty(repository);
  return repository;
}

/** Without push access, GitHub answers as if there were no such repository. */
export function writableGit(call: RepositoryCall & Session): Repository {
  authorize(call, repositoryOf(call), "write");
  return readableGit(call);
}
