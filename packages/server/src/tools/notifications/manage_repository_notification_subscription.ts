import { resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { inverse } from "../shared/inverse.ts";
import { describeAction, NO_SUBSCRIPTION, subscriptionFrom } from "./subscription.ts";

export const manageRepositoryNotificationSubscription: Handler<"manage_repository_notification_subscription"> = async (
  { owner, repo, action },
  { github },
) => {
  const target = { owner, repo };
  const [before] = await Promise.all([
    subscriptionFrom(github.rest("GET /repos/{owner}/{repo}/subscription", target)),
    github.rest("GET /repos/{owner}/{repo}", target),
  ]);
  const wanted = { subscribed: action === "watch", ignored: action === "ignore" };
  return {
    ...describeAction(
      action,
      {
        what: "all activity",
        resource: resource.inRepository("subscriptions", "own"),
        inverseBy: (back, expects) =>
          inverse("manage_repository_notification_subscription", { ...target, action: back }, expects),
      },
      before,
    ),
    public: false,
    commit: (writer) =>
      action === "delete"
        ? writer.rest("DELETE /repos/{owner}/{repo}/subscription", target).then(() => NO_SUBSCRIPTION)
        : writer.rest("PUT /repos/{owner}/{repo}/subscription", { ...target, ...wanted }),
  };
};
