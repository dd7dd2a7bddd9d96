import { hasRole } from "../../world/access.ts";
import { remove } from "../../world/lists.ts";
import { Refusal } from "../../world/refusal.ts";
import { repositoriesOf } from "../../world/repositories.ts";
import type { Push } from "../../world/topic.ts";
import type { Session, World } from "../../world/world.ts";
import { BRANCHES } from "../git/refs.ts";
import { mergePull } from "../pulls/merge.ts";
import { isOpen, type PullRequest, pullsOf } from "../pulls/pull.ts";
import { hasQueue, mergeStateOf } from "../pulls/readiness.ts";
import { enqueue, entriesOf, isCurrent } from "./queue.ts";

/** Any write may be the review, status or push that an auto-merge waits for, or that spoils a queued pull request. */
export function advance(world: World): void {
  for (const repository of repositoriesOf(world)) {
    const entries = entriesOf(repository);
    for (const entry of entries.filter((queued) => !isCurrent(queued))) remove(entries, entry);
    for (const pull of pullsOf(repository)) autoMerge(world, pull);
  }
}

/** Auto-merge does not survive a push by someone who could not merge. */
export function onPush({ repository, ref }: Push, { world, viewer }: Session): void {
  for (const pull of repositoriesOf(world).flatMap(pullsOf)) {
    const isHead = pull.head.repository === repository && BRANCHES + pull.head.name === ref;
    if (isHead && !hasRole(viewer, pull.repository, "write")) pull.autoMerge = null;
  }
}

export function isMergeableNow(pull: PullRequest): boolean {
  return ["clean", "unstable"].includes(mergeStateOf(pull));
}

function autoMerge(world: World, pull: PullRequest): void {
  const request = pull.autoMerge;
  if (!request || (isOpen(pull) && !pull.isDraft && !isMergeableNow(pull))) return;
  pull.autoMerge = null;
  const session = { world, viewer: request.enabledBy };
  try {
    if (hasQueue(pull)) enqueue(session, pull);
    else mergePull(session, pull, request);
  } catch (error) {
    // An auto-merge that cannot be carried out is turned off, and the write that set it off stands.
    if (!(error instanceof Refusal)) throw error;
  }
}
