import { resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { actingOn } from "./notification.ts";

export const dismissNotification: Handler<"dismiss_notification"> = async ({ threadID, state }, context) => {
  const { github, interrupted } = context;
  const target = { thread_id: Number(threadID) };
  const thread = await github.rest("GET /notifications/threads/{thread_id}", target);
  const result = { id: thread.id, state };
  // GitHub shows a thread that is done only as read. For one that was read before, sending it again does no harm.
  const isShownByReading = state === "read" || interrupted?.baseline.unread === true;
  return {
    summary: `Mark notification ${thread.id} as ${state}`,
    ...actingOn(thread),
    change: { before: { state: thread.unread ? "unread" : "read" }, after: { state } },
    // Activity since the preview would be dismissed unseen.
    pins: { [resource.elsewhere("notification", thread.id)]: { updated_at: thread.updated_at } },
    baseline: { unread: thread.unread },
    unchanged: isShownByReading && !thread.unread ? result : undefined,
    async commit(writer) {
      await writer.rest(`${state === "read" ? "PATCH" : "DELETE"} /notifications/threads/{thread_id}`, target);
      return result;
    },
  };
};
