import type { Handler } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { toNotification } from "./notification.ts";
import { subscriptionFrom } from "./subscription.ts";

export const getNotificationDetails: Handler<"get_notification_details"> = async (input, { github, warn }) => {
  const target = { thread_id: Number(input.notificationID) };
  const watching = subscriptionFrom(github.rest("GET /notifications/threads/{thread_id}/subscription", target));
  const [thread, subscription] = await Promise.all([
    github.rest("GET /notifications/threads/{thread_id}", target),
    ifAvailable("The subscription", watching, warn),
  ]);
  return { ...toNotification(thread), subscription };
};
