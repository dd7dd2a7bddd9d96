import { MERGES_LATER_COMMITS } from "@hubward/changes";
import { EnableAutoMergeDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { revise } from "../shared/changes.ts";
import { landed } from "../shared/recovery.ts";
import { undoing } from "../shared/reversal.ts";
import { autoMergePins, restoringAutoMerge } from "./auto-merge.ts";
import { chooseMergeMethod, methodPins } from "./merge-method.ts";
import { readQueuePlace } from "./merge-queue.ts";
import { codeTargetOf, hasNothingToAwait, requireReady } from "./merging.ts";
import { readPullCode } from "./pull-code.ts";
import { pinsOf, readPull, refusal, requireHead } from "./pull-request.ts";

const METHODS = { merge: "MERGE", squash: "SQUASH", rebase: "REBASE" } as const;

export const enableAutoMerge: Handler<"enable_auto_merge"> = async (input, context) => {
  const { github, warn, interrupted } = context;
  const { owner, repo, commit_title, commit_message } = input;
  const [pull, repository] = await Promise.all([
    readPull(input, github),
    github.rest("GET /repos/{owner}/{repo}", { owner, repo }),
  ]);
  requireHead(pull, input.expectedHeadSha);
  if (interrupted && !pull.auto_merge && (pull.merged || (await readQueuePlace(input, github))?.queued)) {
    warn(`The pull request has been ${pull.merged ? "merged" : "queued"} since.`);
    return landed({ auto_merge: true, merge_method: input.merge_method ?? "merge" });
  }
  requireReady(pull);
  if (repository.allow_auto_merge === false)
    throw refusal(
      pull,
      "is in a repository that does not allow auto-merge",
      "An administrator can allow it in the repository's settings.",
    );
  // A queue has its own method.
  const hasQueue = (await readQueuePlace(input, github)) !== undefined;
  if (hasNothingToAwait(pull) && !pull.auto_merge && !hasQueue)
    throw refusal(pull, "has nothing to wait for that its base requires", "Use `merge_pull_request`.");

  const wanted = { ...input, merge_method: input.merge_method ?? pull.auto_merge?.merge_method };
  const merge_method = hasQueue
    ? (wanted.merge_method ?? "merge")
    : await chooseMergeMethod(wanted, pull, repository, context);
  const current = { ...pull.auto_merge, auto_merge: pull.auto_merge !== null };
  const { change, isEmpty } = revise(current, { auto_merge: true, merge_method, commit_title, commit_message });
  if (!isEmpty) warn(MERGES_LATER_COMMITS);
  return {
    summary: `Merge pull request #${pull.number} into ${pull.base.ref} as soon as its requirements are met`,
    target: codeTargetOf(pull),
    readCode: () => readPullCode(input, pull, context),
    change,
    pins: {
      ...pinsOf(pull),
      ...methodPins(input, merge_method),
      ...autoMergePins(pull, pull.auto_merge?.merge_method),
    },
    unchanged: isEmpty ? current : undefined,
    ...undoing<{ merge_method?: string }>(context, (result) => [
      restoringAutoMerge(input, pull, result?.merge_method ?? merge_method),
    ]),
    async commit(writer) {
      const options = { mergeMethod: METHODS[merge_method], commitHeadline: commit_title, commitBody: commit_message };
      const request = { pullRequestId: pull.node_id, expectedHeadOid: pull.head.sha, ...options };
      const reply = await writer.graphql(EnableAutoMergeDocument, { input: request });
      const applied = reply.enablePullRequestAutoMerge?.pullRequest?.autoMergeRequest;
      if (!applied)
        warn("GitHub took the request but shows no auto-merge. It may have merged or queued the pull request at once.");
      return { auto_merge: Boolean(applied), merge_method: applied?.mergeMethod.toLowerCase() };
    },
  };
};
