import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import type { Repository } from "../../world/repositories.ts";
import { apiUrl, repositoryUrls } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderRepository } from "../repositories/render.ts";
import { isUnread, type Subscription, type Thread, updatedAt } from "./thread.ts";

export function renderThread(thread: Thread, context: Context): Schema<"thread"> {
  const { repository, number, title, pull, comments } = thread.issue;
  const { api } = repositoryUrls(repository, context);
  const subjectUrl = `${api}/${pull ? "pulls" : "issues"}/${number}`;
  const latest = comments.at(-1);
  const url = threadUrl(thread, context);
  return {
    id: String(thread.id),
    repository: renderRepository(repository, context),
    subject: {
      title,
      type: pull ? "PullRequest" : "Issue",
      url: subjectUrl,
      latest_comment_url: latest ? `${api}/issues/comments/${latest.id}` : subjectUrl,
    },
    reason: thread.reason,
    unread: isUnread(thread),
    updated_at: timestamp(updatedAt(thread)),
    last_read_at: timestamp(thread.lastReadAt),
    url,
    subscription_url: `${url}/subscription`,
  };
}

export function renderThreadSubscription(
  { createdAt, ...state }: Subscription,
  thread: Thread,
  context: Context,
): Schema<"thread-subscription"> {
  const thread_url = threadUrl(thread, context);
  return { ...state, reason: null, created_at: timestamp(createdAt), url: `${thread_url}/subscription`, thread_url };
}

export function renderRepositorySubscription(
  { createdAt, ...state }: Subscription,
  repository: Repository,
  context: Context,
): Schema<"repository-subscription"> {
  const { api } = repositoryUrls(repository, context);
  return { ...state, reason: null, created_at: timestamp(createdAt), url: `${api}/subscription`, repository_url: api };
}

function threadUrl({ id }: Thread, context: Context): string {
  return apiUrl(context, `/notifications/threads/${id}`);
}
