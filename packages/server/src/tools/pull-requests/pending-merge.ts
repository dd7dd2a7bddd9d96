import type { Inverse } from "@hubward/changes";
import type { Context } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { restoringAutoMerge } from "./auto-merge.ts";
import { readQueuePlace } from "./merge-queue.ts";
import { type Listed, pinsOf, type PullName, pullNamed } from "./pull-request.ts";

/** The inverses that set a pull request on its way to be merged again, once a write has closed it or the like. */
export async function readPendingMerge(name: PullName, pull: Listed, { github, warn }: Context): Promise<Inverse[]> {
  if (pull.draft || pull.state !== "open") return [];
  const place = await ifAvailable("Its place in the merge queue", readQueuePlace(name, github), warn);
  if (place?.queued) return [inverse("enqueue_pull_request", pullNamed(name), pinsOf(pull))];
  return pull.auto_merge ? [restoringAutoMerge(name, pull, undefined)] : [];
}
