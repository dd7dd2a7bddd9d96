import { EnqueueDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { inverse } from "../shared/inverse.ts";
import { landed } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { readQueuePlace, toPlace } from "./merge-queue.ts";
import { breaksRule, checkMergeable, codeTargetOf } from "./merging.ts";
import { readPullCode } from "./pull-code.ts";
import { pinsOf, pullNamed, readPull, refusal, requireHead } from "./pull-request.ts";

export const enqueuePullRequest: Handler<"enqueue_pull_request"> = async (input, context) => {
  const { github, warn, interrupted } = context;
  const [pull, place] = await Promise.all([readPull(input, github), readQueuePlace(input, github)]);
  requireHead(pull, input.expectedHeadSha);
  if (interrupted && place?.queued) return landed(place);
  if (interrupted && pull.merged) return landed({ queued: true, state: "merged" });
  checkMergeable(pull, warn);
  if (breaksRule(pull)) warn("A branch rule, such as a required review or check, is not met.");
  if (!place)
    throw refusal(pull, "is for a branch without a merge queue", "Use `merge_pull_request` or `enable_auto_merge`.");
  return {
    summary: `Queue pull request #${pull.number} to be merged into ${pull.base.ref}`,
    target: codeTargetOf(pull),
    readCode: () => readPullCode(input, pull, context),
    change: { before: { queued: place.queued }, after: { queued: true } },
    pins: pinsOf(pull),
    unchanged: place.queued ? place : undefined,
    undo: [inverse("dequeue_pull_request", pullNamed(input))],
    async commit(writer) {
      const reply = await writer.graphql(EnqueueDocument, { id: pull.node_id, head: pull.head.sha });
      return toPlace(returned(reply.enqueuePullRequest?.mergeQueueEntry));
    },
  };
};
