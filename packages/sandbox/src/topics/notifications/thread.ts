import type { NotificationSeed } from "@hubward/core/formats";
import type { User } from "../../world/accounts.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type World } from "../../world/world.ts";
import type { Issue } from "../issues/issue.ts";

export interface Subscription {
  subscribed: boolean;
  ignored: boolean;
  createdAt: Date;
}

/** What one user is told about one issue or pull request. */
export interface Thread {
  id: number;
  user: User;
  issue: Issue;
  reason: NotificationSeed["reason"];
  createdAt: Date;
  lastReadAt: Date | null;
  doneAt: Date | null;
  subscription: Subscription | undefined;
}

export const threadsOf = attached<World, Thread[]>(() => []);
export const watchersOf = attached<Repository, Map<User, Subscription>>(() => new Map());

/** Other people's comments bring a thread up again, unless it was ignored by then. */
export function updatedAt({ issue, user, createdAt, subscription }: Thread): Date {
  const latest = issue.comments.findLast(
    (comment) => comment.author !== user && !(subscription?.ignored && subscription.createdAt < comment.createdAt),
  );
  return latest && latest.createdAt > createdAt ? latest.createdAt : createdAt;
}

export function isUnread(thread: Thread): boolean {
  return !thread.lastReadAt || thread.lastReadAt < updatedAt(thread);
}

export function isDone(thread: Thread): boolean {
  return thread.doneAt !== null && thread.doneAt > updatedAt(thread);
}
