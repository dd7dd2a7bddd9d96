import { type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import { issuesOf } from "../issues/issue.ts";
import type { PullRequest } from "./pull.ts";

export function pullOf(call: RepositoryCall<"pull_number">): PullRequest {
  return found(issuesOf(repositoryOf(call)).get(Number(call.params.pull_number))?.pull);
}
