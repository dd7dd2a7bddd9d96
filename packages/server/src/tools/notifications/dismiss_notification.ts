import type { Handler } from "../../operation.ts";
import { actingOn } from "./notification.ts";

export const dismissNotification: Handler<"dismiss_notification"> = async ({ threadID, state }, { github }) => {
  const target = { thread_id: Number(threadID) };
  const thread = await github.rest("GET /notifications/threads/{thread_id}", target);
  const result = { id: thread.id, state };
  return {
    summary: `Mark notification ${thread.id} as ${state}`,
    ...actingOn(thread),
    change: { before: { state: thread.unread ? "unread" : "read" }, after: { state } },
    // Activity since the preview would be dismissed unseen.
    pins: { updated_at: thread.updated_at },
    unchanged: state === "read" && !thread.unread ? result : undefined,
    async commit(writer) {
      await writer.rest(`${state === "read" ? "PATCH" : "DELETE"} /notifications/threads/{thread_id}`, target);
      return result;
    },
  };
};
