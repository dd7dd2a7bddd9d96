import type { Handler } from "../../operation.ts";
import { actingOn } from "./notification.ts";
import { describeAction, NO_SUBSCRIPTION, subscriptionFrom } from "./subscription.ts";

export const manageNotificationSubscription: Handler<"manage_notification_subscription"> = async (
  { notificationID, action },
  { github },
) => {
  const target = { thread_id: Number(notificationID) };
  const [thread, before] = await Promise.all([
    github.rest("GET /notifications/threads/{thread_id}", target),
    subscriptionFrom(github.rest("GET /notifications/threads/{thread_id}/subscription", target)),
  ]);
  return {
    ...describeAction(action, `the thread of notification ${thread.id}`, before),
    ...actingOn(thread),
    commit: (writer) =>
      action === "delete"
        ? writer.rest("DELETE /notifications/threads/{thread_id}/subscription", target).then(() => NO_SUBSCRIPTION)
        : writer.rest("PUT /notifications/threads/{thread_id}/subscription", {
            ...target,
            ignored: action === "ignore",
          }),
  };
};
