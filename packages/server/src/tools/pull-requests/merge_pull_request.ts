import { Failure } from "@hubward/core";
import { GitHubError, type Schemas } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";

const CAUTIONS: Record<string, string> = {
  unstable: "Some checks are failing or have not finished.",
  blocked: "A branch rule, such as a required review or check, is not met.",
  behind: "The branch is behind its base.",
};

export const mergePullRequest: Handler<"merge_pull_request"> = async (input, { github, warn }) => {
  const { owner, repo, pullNumber, merge_method = "merge", commit_title, commit_message, expectedHeadSha = "" } = input;
  const target = { owner, repo, pull_number: pullNumber };
  const pull = await github.rest("GET /repos/{owner}/{repo}/pulls/{pull_number}", target);
  const { head, base } = pull;
  if (!head.sha.startsWith(expectedHeadSha.toLowerCase()))
    throw headMoved(`The head is ${head.sha}, not ${expectedHeadSha}.`);
  if (!pull.merged) requireMergeable(pull);
  const caution = CAUTIONS[pull.mergeable_state];
  if (caution) warn(caution);

  const options = { merge_method, commit_title, commit_message };
  return {
    summary: `Merge pull request #${pullNumber} into ${base.ref}`,
    target: { ...targetOf(pull), head: head.label, commits: pull.commits, changed_files: pull.changed_files },
    change: { before: { state: pull.state }, after: { state: "merged", ...options } },
    pins: { head_sha: head.sha, base: base.ref },
    unchanged: pull.merged ? { merged: true, sha: pull.merge_commit_sha, message: "It was merged before." } : undefined,
    commit: (writer) =>
      writer
        .rest("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", { ...target, ...options, sha: head.sha })
        .catch((error: unknown) => {
          throw error instanceof GitHubError && error.status === 409 ? headMoved(error.message) : error;
        }),
  };
};

/** Nobody should be asked to confirm a merge that GitHub is sure to refuse. */
function requireMergeable({ number, state, draft, mergeable }: Schemas["pull-request"]): void {
  const refuse = (why: string, hint: string): Failure =>
    new Failure("conflict", `Pull request #${number} ${why}.`, { hint });
  if (state === "closed") throw refuse("is closed", "It must be reopened first.");
  if (draft) throw refuse("is a draft", "It must be marked ready for review first.");
  if (mergeable === false)
    throw refuse("conflicts with its base", "The conflicts must be resolved on its branch first.");
}

function headMoved(message: string): Failure {
  return new Failure("stale", message, { hint: "Nothing was merged. Look at the new commits before merging." });
}
