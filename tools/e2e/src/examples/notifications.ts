import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byRequest } from "../harness/moves.ts";

const MENTION = "9000000003";

export const examples: Example[] = [
  {
    tool: "list_notifications",
    args: {},
    shows: {
      items: [{ repository: "acme/internal" }, { repository: "acme/app", id: MENTION }, { reason: "subscribed" }],
    },
  },
  {
    tool: "get_notification_details",
    args: { notificationID: MENTION },
    shows: { subject: { type: "Issue", number: 1 }, subscription: { subscribed: true } },
  },
  {
    tool: "dismiss_notification",
    args: { threadID: MENTION, state: "done" },
    shows: { id: MENTION, state: "done" },
    move: byRequest("POST /repos/acme/app/issues/1/comments", { body: "Any news, @maintainer?" }, "outsider"),
    settleWith: { notificationID: MENTION },
  },
  {
    tool: "mark_all_notifications_read",
    args: APP,
    shows: { finished: true },
    move: byRequest(`PATCH /notifications/threads/${MENTION}`),
  },
  {
    tool: "manage_notification_subscription",
    args: { notificationID: MENTION, action: "ignore" },
    shows: { ignored: true },
    move: byRequest(`DELETE /notifications/threads/${MENTION}/subscription`),
  },
  {
    tool: "manage_repository_notification_subscription",
    args: { ...APP, action: "watch" },
    shows: { subscribed: true },
    move: byRequest("PUT /repos/acme/app/subscription", { ignored: true }),
  },
];
