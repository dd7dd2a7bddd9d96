import { invalidArguments } from "@hubward/core/internal";
import type { Page, PageRequest, Schemas } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { filteredList, listOf, mapList } from "../shared/lists.ts";
import { threadsPage, toNotification } from "./notification.ts";
import { subscriptionFrom } from "./subscription.ts";

export const listNotifications: Handler<"list_notifications"> = async (input, { github, page, warn }) => {
  const { owner, repo, filter, since, before } = input;
  const all = filter === "include_read_notifications" || undefined;
  const participating = filter === "only_participating" || undefined;
  const read = (wanted: PageRequest): Promise<Page<Schemas["thread"][]>> =>
    threadsPage(github, { owner, repo, all, participating, since, before }, wanted);

  if (owner === undefined) return mapList(listOf(await read(page)), toNotification);
  if (repo === undefined) {
    // GitHub cannot filter by owner, so its page numbers do not fit the rows that are left.
    if ((input.page ?? 1) > 1) {
      throw invalidArguments(
        "One owner's notifications cannot be paged by number",
        "Leave out `page`, and follow `next` instead.",
      );
    }
    const owned = await filteredList(
      page,
      read,
      ({ repository }) => repository.owner.login.toLowerCase() === owner.toLowerCase(),
    );
    return mapList(owned, toNotification);
  }
  const watching = subscriptionFrom(github.rest("GET /repos/{owner}/{repo}/subscription", { owner, repo }));
  const [threads, subscription] = await Promise.all([read(page), ifAvailable("The subscription", watching, warn)]);
  return { ...mapList(listOf(threads), toNotification), subscription };
};
