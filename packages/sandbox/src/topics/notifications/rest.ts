import * as z from "zod";
import { bodyOf, timeOf } from "../../rest/input.ts";
import { pageOf } from "../../rest/paging.ts";
import { type EmptyReply, type JsonReply, noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema } from "../../rest/route.ts";
import { repositoryOf, signedIn } from "../../rest/targets.ts";
import { canRead } from "../../world/access.ts";
import { sortedBy } from "../../world/lists.ts";
import { found } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { renderRepositorySubscription, renderThread, renderThreadSubscription } from "./render.ts";
import { isDone, isUnread, type Thread, threadsOf, updatedAt, watchersOf } from "./thread.ts";

const RESET_CONTENT: EmptyReply = { status: 205 };

const Marking = z.object({ last_read_at: z.string().optional() });
const Watching = z.object({ subscribed: z.boolean().optional(), ignored: z.boolean().default(false) });

export const routes: Route[] = [
  route("GET /notifications", (call) => listed(call, inboxOf(call), { defaultSize: 50, maxSize: 50 })),
  route("GET /repos/{owner}/{repo}/notifications", (call) => listed(call, inboxOf(call, repositoryOf(call)))),
  route("PUT /notifications", (call) => markRead(call, inboxOf(call))),
  route("PUT /repos/{owner}/{repo}/notifications", (call) => markRead(call, inboxOf(call, repositoryOf(call)))),

  route("GET /notifications/threads/{thread_id}", (call) => ok(renderThread(threadOf(call), call))),

  route("PATCH /notifications/threads/{thread_id}", (call) => {
    threadOf(call).lastReadAt = call.world.clock.now();
    return RESET_CONTENT;
  }),

  route("DELETE /notifications/threads/{thread_id}", (call) => {
    const thread = threadOf(call);
    thread.doneAt = thread.lastReadAt = call.world.clock.now();
    return noContent();
  }),

  route("GET /notifications/threads/{thread_id}/subscription", (call) => {
    const thread = threadOf(call);
    return ok(renderThreadSubscription(found(thread.subscription), thread, call));
  }),

  route("PUT /notifications/threads/{thread_id}/subscription", (call) => {
    const thread = threadOf(call);
    const { ignored } = bodyOf(call, Watching);
    thread.subscription = { subscribed: !ignored, ignored, createdAt: call.world.clock.now() };
    return ok(renderThreadSubscription(thread.subscription, thread, call));
  }),

  route("DELETE /notifications/threads/{thread_id}/subscription", (call) => {
    threadOf(call).subscription = undefined;
    return noContent();
  }),

  route("GET /repos/{owner}/{repo}/subscription", (call) => {
    const repository = repositoryOf(call);
    return ok(renderRepositorySubscription(found(watchersOf(repository).get(signedIn(call).viewer)), repository, call));
  }),

  route("PUT /repos/{owner}/{repo}/subscription", (call) => {
    const repository = repositoryOf(call);
    const { ignored, subscribed = true } = bodyOf(call, Watching);
    const subscription = { subscribed: subscribed && !ignored, ignored, createdAt: call.world.clock.now() };
    watchersOf(repository).set(call.viewer, subscription);
    return ok(renderRepositorySubscription(subscription, repository, call));
  }),

  route("DELETE /repos/{owner}/{repo}/subscription", (call) => {
    watchersOf(repositoryOf(call)).delete(call.viewer);
    return noContent();
  }),
];

function inboxOf(call: Call, only?: Repository): Thread[] {
  const { world, viewer } = signedIn(call);
  return threadsOf(world).filter(
    ({ user, issue: { repository } }) =>
      user === viewer && canRead(viewer, repository) && (!only || repository === only),
  );
}

function threadOf(call: Call<"thread_id">): Thread {
  return found(inboxOf(call).find(({ id }) => id === Number(call.params.thread_id)));
}

function listed(
  call: Call<never, "all" | "participating" | "since" | "before">,
  threads: Thread[],
  sizes?: { defaultSize: number; maxSize: number },
): JsonReply<Schema<"thread">[]> {
  const { query } = call;
  const [since, before] = [
    timeOf(query.since, "Notification", "since"),
    timeOf(query.before, "Notification", "before"),
  ];
  const isWanted = (thread: Thread): boolean =>
    !isDone(thread) &&
    (query.all === "true" || isUnread(thread)) &&
    (query.participating !== "true" || thread.reason !== "subscribed") &&
    (!since || updatedAt(thread) > since) &&
    (!before || updatedAt(thread) < before);
  const { items, headers } = pageOf(call, sortedBy(threads.filter(isWanted), updatedAt, "desc"), sizes);
  return ok(
    items.map((thread) => renderThread(thread, call)),
    headers,
  );
}

function markRead(call: Call, threads: Thread[]): EmptyReply {
  const now = call.world.clock.now();
  const until = timeOf(bodyOf(call, Marking).last_read_at, "Notification", "last_read_at") ?? now;
  for (const thread of threads) if (updatedAt(thread) < until) thread.lastReadAt = now;
  return RESET_CONTENT;
}
