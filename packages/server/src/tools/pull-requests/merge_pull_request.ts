import { Failure } from "@hubward/core/internal";
import { GitHubError } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { requireBypass } from "../commits/bypass.ts";
import { landed, readViewer } from "../shared/recovery.ts";
import { chooseMergeMethod, methodPins } from "./merge-method.ts";
import { readQueuePlace } from "./merge-queue.ts";
import { bypassPins, readRulesAgainstMerge } from "./merge-rules.ts";
import { checkMergeable, codeTargetOf } from "./merging.ts";
import { readPullCode } from "./pull-code.ts";
import { headMoved, pinsOf, pullParams, readPull, refusal, requireHead } from "./pull-request.ts";

/** What GitHub answers to a merge. */
const MERGED = "Pull Request successfully merged";

export const mergePullRequest: Handler<"merge_pull_request"> = async (input, context) => {
  const { github, warn, interrupted } = context;
  const { owner, repo, pullNumber, commit_title, commit_message, expectedHeadSha } = input;
  const [pull, queue, repository] = await Promise.all([
    readPull(input, github),
    readQueuePlace(input, github),
    github.rest("GET /repos/{owner}/{repo}", { owner, repo }),
  ]);
  requireHead(pull, expectedHeadSha);
  const merged = { merged: true, sha: pull.merge_commit_sha };
  if (pull.merged && interrupted) {
    if (pull.merged_by?.login === (await readViewer(github))) return landed({ ...merged, message: MERGED });
    throw refusal(pull, "has been merged by someone else", "There is nothing left to do.");
  }
  if (!pull.merged) checkMergeable(pull, warn);
  const skipped = pull.merged ? undefined : await readRulesAgainstMerge(input, pull, queue !== undefined, context);
  if (skipped) requireBypass(skipped, input, warn);
  const merge_method = pull.merged ? input.merge_method : await chooseMergeMethod(input, pull, repository, context);

  const options = { merge_method, commit_title, commit_message };
  const request = { ...pullParams(input), ...options, sha: pull.head.sha };
  return {
    summary: `Merge pull request #${pullNumber} into ${pull.base.ref}`,
    target: codeTargetOf(pull),
    readCode: () => readPullCode(input, pull, context),
    change: { before: { state: pull.state }, after: { state: "merged", ...options } },
    pins: {
      ...pinsOf(pull),
      ...methodPins(input, merge_method),
      ...(input.bypass_rules && skipped && bypassPins(skipped)),
    },
    unchanged: pull.merged ? { ...merged, message: "It was merged before." } : undefined,
    commit: (writer) => writer.rest("PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge", request).catch(explain),
  };
};

function explain(error: unknown): never {
  if (!(error instanceof GitHubError)) throw error;
  if (error.status === 409) throw headMoved(error.message);
  if (error.status !== 405) throw error;
  // A token may not see the settings, and some branches cannot be rebased.
  const isMethod = /merges? (?:commits )?are not allowed|must not contain merge commits|can't be rebased/i.test(
    error.message,
  );
  throw new Failure("conflict", error.message, {
    hint: isMethod ? "Try another `merge_method`." : "`get_merge_readiness` lists what blocks it.",
  });
}
