import { DequeueDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";
import { inverse } from "../shared/inverse.ts";
import { readQueuePlace } from "./merge-queue.ts";
import { pinsOf, pullNamed, readPull, requireUnmerged } from "./pull-request.ts";

export const dequeuePullRequest: Handler<"dequeue_pull_request"> = async (input, { github }) => {
  const [pull, place] = await Promise.all([readPull(input, github), readQueuePlace(input, github)]);
  requireUnmerged(pull);
  const after = { queued: false };
  return {
    summary: `Take pull request #${pull.number} out of the merge queue`,
    target: targetOf(pull),
    change: { before: { ...place }, after },
    unchanged: place?.queued ? undefined : after,
    undo: [inverse("enqueue_pull_request", pullNamed(input), pinsOf(pull))],
    commit: (writer) => writer.graphql(DequeueDocument, { id: pull.node_id }).then(() => after),
  };
};
