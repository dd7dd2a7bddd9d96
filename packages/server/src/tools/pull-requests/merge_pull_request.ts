import { Failure } from "@hubward/core/internal";
import { GitHubError } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { checkMergeable, codeTargetOf } from "./merging.ts";
import { headMoved, pullParams, pinsOf, readPull, requireHead } from "./pull-request.ts";

export const mergePullRequest: Handler<"merge_pull_request"> = async (input, { github, warn }) => {
  const { pullNumber, merge_method, commit_title, commit_message, expectedHeadSha } = input;
  const pull = await readPull(input, github);
  requireHead(pull, expectedHeadSha);
  if (!pull.merged) checkMergeable(pull, warn);

  const options = { merge_method, commit_title, commit_message };
  const request = { ...pullParams(input), ...options, sha: pull.head.sha };
  return {
    summary: `Merge pull request #${pullNumber} into ${pull.base.ref}`,
    target: codeTargetOf(pull),
    change: { before: { state: pull.state }, after: { state: "merged", ...options } },
    pins: pinsOf(pull),
    unchanged: pull.merged ? { merged: true, sha: pull.merge_commit_sha, message: "It was merged before." } : undefined,
    commit: (writer) => writer.rest("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", request).catch(explain),
  };
};

function explain(error: unknown): never {
  if (!(error instanceof GitHubError)) throw error;
  if (error.status === 409) throw headMoved(error.message);
  if (error.status !== 405) throw error;
  throw new Failure("conflict", error.message, {
    hint: /merge queue/i.test(error.message)
      ? "This branch merges through a queue: use `enqueue_pull_request`, in the toolset `maintenance`."
      : "`get_merge_readiness` lists what blocks it.",
  });
}
