import type {
  MutationDequeuePullRequestArgs,
  MutationDisablePullRequestAutoMergeArgs,
  MutationEnablePullRequestAutoMergeArgs,
  MutationEnqueuePullRequestArgs,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { authorize } from "../../world/access.ts";
import { remove } from "../../world/lists.ts";
import { forbidden, unprocessable } from "../../world/refusal.ts";
import type { Session } from "../../world/world.ts";
import { checkMergeMethod, MERGE_METHODS } from "../pulls/merge.ts";
import { isOpen, type PullRequest } from "../pulls/pull.ts";
import { hasQueue, mergeStateOf } from "../pulls/readiness.ts";
import { stackOf } from "../pulls/stack.ts";
import { isMergeableNow } from "./advance.ts";
import { enqueue, entriesOf, findQueueEntry, positionOf, type QueueEntry } from "./queue.ts";

export const graphql: Resolvers[] = [
  resolvers<PullRequest>("PullRequest", {
    isMergeQueueEnabled: hasQueue,
    isInMergeQueue: (pull) => findQueueEntry(pull) !== undefined,
    mergeQueueEntry: findQueueEntry,
    autoMergeRequest: ({ autoMerge }) => autoMerge && { ...autoMerge, mergeMethod: autoMerge.method.toUpperCase() },
  }),

  resolvers<QueueEntry>("MergeQueueEntry", { position: positionOf, state: () => "QUEUED" }),

  resolvers("Mutation", {
    enablePullRequestAutoMerge(_, { input }: MutationEnablePullRequestAutoMergeArgs, session) {
      const pull = writable(session, input.pullRequestId, input.expectedHeadOid);
      const method = MERGE_METHODS[input.mergeMethod ?? "MERGE"];
      if (!pull.repository.allowAutoMerge) throw unprocessable("Auto merge is not allowed for this repository");
      if (!isOpen(pull) || pull.isDraft) throw unprocessable("Pull request is not open for merging");
      if (stackOf(pull)) throw unprocessable("Auto-merge is not supported for stacked pull requests");
      if (!hasQueue(pull)) {
        if (isMergeableNow(pull)) throw unprocessable(`Pull request is in ${mergeStateOf(pull)} status`);
        checkMergeMethod(pull, method);
      }
      pull.autoMerge = {
        method,
        title: input.commitHeadline ?? undefined,
        message: input.commitBody ?? undefined,
        enabledBy: session.viewer,
      };
      return { pullRequest: pull, actor: session.viewer };
    },

    disablePullRequestAutoMerge(_, { input }: MutationDisablePullRequestAutoMergeArgs, session) {
      const pull = writable(session, input.pullRequestId);
      if (!pull.autoMerge) throw unprocessable("Can't disable auto-merge for this pull request.");
      pull.autoMerge = null;
      return { pullRequest: pull, actor: session.viewer };
    },

    enqueuePullRequest(_, { input }: MutationEnqueuePullRequestArgs, session) {
      const pull = writable(session, input.pullRequestId, input.expectedHeadOid);
      if (stackOf(pull))
        throw unprocessable(
          "This pull request is part of a stack and must be merged using the asynchronous merge REST API.",
        );
      return { mergeQueueEntry: enqueue(session, pull) };
    },

    dequeuePullRequest(_, { input }: MutationDequeuePullRequestArgs, session) {
      const pull = writable(session, input.id);
      const entry = findQueueEntry(pull);
      if (!entry) throw unprocessable("Pull request is not in the queue");
      remove(entriesOf(pull.repository), entry);
      return { mergeQueueEntry: entry };
    },
  }),
];

function writable(session: Session, nodeId: string, expectedHead?: unknown): PullRequest {
  const pull = nodeOf<PullRequest>(session, nodeId, "PullRequest");
  authorize(session, pull.repository, "write", () => forbidden("Merging needs push access"));
  if (expectedHead && expectedHead !== pull.head.sha)
    throw unprocessable("Head branch was modified. Review and try the merge again.");
  return pull;
}
