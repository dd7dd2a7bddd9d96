import { resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { threadsPage } from "./notification.ts";

export const markAllNotificationsRead: Handler<"mark_all_notifications_read"> = async (input, context) => {
  const { github, interrupted } = context;
  const { owner, repo, lastReadAt: last_read_at } = input;
  const { data: unread, next } = await threadsPage(github, { owner, repo, before: last_read_at });
  const count = next ? `more than ${unread.length}` : unread.length;
  const inbox = resource.elsewhere("notifications", repo === undefined ? "all" : `${owner}/${repo}`.toLowerCase());
  // What has arrived since an interrupted attempt is no part of it.
  const left = unread.filter(({ updated_at }) => !interrupted || updated_at <= String(interrupted.baseline.newest));
  return {
    summary: `Mark all notifications as read${repo === undefined ? ", in every repository" : ""}`,
    public: false,
    change: { before: { unread: count }, after: { unread: 0, last_read_at } },
    // One that arrives after the preview would be marked unseen.
    pins: { [inbox]: { unread: fingerprint(unread.map(({ id, updated_at }) => [id, updated_at])) } },
    baseline: { newest: unread[0]?.updated_at },
    unchanged: left.length === 0 && !next ? { finished: true } : undefined,
    async commit(writer) {
      // GitHub answers with a message only when it has put the work off.
      const accepted = await (owner !== undefined && repo !== undefined
        ? writer.rest("PUT /repos/{owner}/{repo}/notifications", { owner, repo, last_read_at })
        : writer.rest("PUT /notifications", { last_read_at }));
      return { finished: accepted === undefined };
    },
  };
};
