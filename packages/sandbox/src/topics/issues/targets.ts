import { entityOf, type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import { type Comment, type Issue, issuesOf } from "./issue.ts";

export function issueOf(call: RepositoryCall<"issue_number">): Issue {
  return found(issuesOf(repositoryOf(call)).get(Number(call.params.issue_number)));
}

export function commentOf(call: RepositoryCall<"comment_id">): Comment {
  return entityOf<Comment>(call, "IssueComment", call.params.comment_id);
}
