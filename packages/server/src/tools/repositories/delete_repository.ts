import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";

export const deleteRepository: Handler<"delete_repository"> = async ({ owner, repo }, { github, warn }) => {
  const repository = await github.rest("GET /repos/{owner}/{repo}", { owner, repo });
  const { full_name, html_url, stargazers_count, forks_count, open_issues_count, pushed_at } = repository;
  if (full_name.toLowerCase() !== `${owner}/${repo}`.toLowerCase()) {
    throw new Failure("conflict", `${owner}/${repo} is now called ${full_name}.`, {
      hint: "Ask the user whether that is the one to delete, and call again with its present name.",
    });
  }
  if (repository.private && forks_count > 0) warn("Deleting a private repository deletes its forks too.");
  return {
    summary: "Delete the whole repository, with its issues, pull requests and releases",
    target: { full_name, html_url, stargazers_count, forks_count, open_issues_count, pushed_at },
    change: { before: { repository: full_name }, after: { repository: null } },
    typeToConfirm: full_name,
    async commit(writer) {
      await writer.rest("DELETE /repos/{owner}/{repo}", { owner, repo });
      return { full_name };
    },
  };
};
