import type { MergeQueuePlace } from "@hubward/core";
import type { Reader } from "@hubward/github";
import { MergeQueueDocument, type QueueEntryFragment } from "../../generated/graphql.ts";
import { found } from "../shared/found.ts";
import type { PullName } from "./pull-request.ts";

/** `undefined` where the base branch has no queue. */
export async function readQueuePlace(
  { owner, repo, pullNumber }: PullName,
  github: Reader,
): Promise<MergeQueuePlace | undefined> {
  const { repository } = await github.graphql(MergeQueueDocument, { owner, repo, number: pullNumber });
  const { isMergeQueueEnabled, mergeQueueEntry } = found(repository?.pullRequest, `Pull request #${pullNumber}`);
  return isMergeQueueEnabled ? toPlace(mergeQueueEntry) : undefined;
}

export function toPlace(entry: QueueEntryFragment | null | undefined): MergeQueuePlace {
  return entry ? { queued: true, position: entry.position, state: entry.state.toLowerCase() } : { queued: false };
}
