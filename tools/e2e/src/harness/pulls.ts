import type { JsonObject } from "@hubward/core/internal";
import { z } from "zod";
import { APP, type Hub } from "./hub.ts";

/** The arguments that name a pull request of the built-in scenario. */
export function pull(pullNumber: number): JsonObject {
  return { ...APP, pullNumber };
}

/** Commits a new file, and returns the branch's new head. */
export async function pushTo(hub: Hub, branch: string, path = "NOTES.md"): Promise<string> {
  const reply = await hub.github(`PUT /repos/acme/app/contents/${path}`, {
    branch,
    message: "Add notes",
    content: btoa("Notes\n"),
  });
  return z.object({ commit: z.object({ sha: z.string() }) }).parse(reply).commit.sha;
}

const Threads = z.object({
  items: z.array(z.object({ id: z.string(), comments: z.array(z.object({ id: z.number() })) })),
});

/** A thread of pull request 17: the first is resolved, and the second has a reply. */
export async function threadOf(hub: Hub, index: number): Promise<{ id: string; commentIds: number[] }> {
  const thread = Threads.parse(await hub.call("pull_request_read", { ...pull(17), method: "get_review_comments" }))
    .items[index];
  if (!thread) throw new Error(`Pull request 17 has no thread ${index}.`);
  return { id: thread.id, commentIds: thread.comments.map(({ id }) => id) };
}

/** Leaves the maintainer with a pending review of pull request 17 that has one comment. */
export async function startReview(hub: Hub): Promise<void> {
  const comments = [{ path: "src/tax.js", line: 4, body: "Name the unit." }];
  await hub.github("POST /repos/acme/app/pulls/17/reviews", { body: "Nearly there.", comments });
}

export async function addRules(hub: Hub, ...rules: JsonObject[]): Promise<void> {
  const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } };
  await hub.github("POST /repos/acme/app/rulesets", {
    name: "Main",
    target: "branch",
    enforcement: "active",
    conditions,
    rules,
  });
}

export function requireQueue(hub: Hub): Promise<void> {
  return addRules(hub, { type: "merge_queue" });
}
