import { Failure, resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { landed, unlessDeleted } from "../shared/recovery.ts";

export const deleteRepository: Handler<"delete_repository"> = async ({ owner, repo }, context) => {
  const { github, warn, interrupted } = context;
  const repository = await unlessDeleted(github.rest("GET /repos/{owner}/{repo}", { owner, repo }), context);
  // Another repository may have taken the name since.
  if (!repository || (interrupted && interrupted.baseline.id !== repository.id))
    return landed({ full_name: String(interrupted?.baseline.full_name) });
  const { id, full_name, html_url, stargazers_count, forks_count, open_issues_count, pushed_at } = repository;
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
    // Whatever is pushed after the preview would be lost unseen.
    pins: { [resource.inRepository("latest", "push")]: { pushed_at: pushed_at ?? "none" } },
    baseline: { id, full_name },
    typeToConfirm: full_name,
    async commit(writer) {
      await writer.rest("DELETE /repos/{owner}/{repo}", { owner, repo });
      return { full_name };
    },
  };
};
