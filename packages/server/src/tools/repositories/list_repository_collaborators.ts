import type { Handler } from "../../operation.ts";
import { listOf } from "../shared/lists.ts";

export const listRepositoryCollaborators: Handler<"list_repository_collaborators"> = async (
  { owner, repo, affiliation },
  { github, page },
) => listOf(await github.page("GET /repos/{owner}/{repo}/collaborators", { owner, repo, affiliation }, page));
