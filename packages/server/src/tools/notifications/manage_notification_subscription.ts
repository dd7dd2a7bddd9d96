import { resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { inverse } from "../shared/inverse.ts";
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
    ...describeAction(
      action,
      {
        what: `the thread of notification ${thread.id}`,
        resource: resource.elsewhere("notification", thread.id),
        inverseBy: (back, expects) =>
          inverse("manage_notification_subscription", { notificationID, action: back }, expects),
      },
      before,
    ),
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
