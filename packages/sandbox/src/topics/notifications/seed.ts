import type { Scenario } from "@hubward/core/formats";
import { each, field } from "../../scenario/place.ts";
import { eachRepository, named, userNamed } from "../../scenario/seeding.ts";
import { defaultUser } from "../../world/accounts.ts";
import type { World } from "../../world/world.ts";
import { issuesOf } from "../issues/issue.ts";
import { threadsOf } from "./thread.ts";

const FIRST_ID = 9_000_000_001;

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ notifications }, repository) =>
    each(notifications, (notification) => {
      const { number, reason, read } = notification;
      const createdAt = world.clock.now();
      threadsOf(world).push({
        id: FIRST_ID + threadsOf(world).length,
        user: field(notification, "user", (login) => userNamed(world, login)) ?? defaultUser(world),
        issue: named(issuesOf(repository).get(number), "issue or pull request", number),
        reason,
        createdAt,
        lastReadAt: read ? createdAt : null,
        doneAt: null,
        // Watching a repository makes no subscription to its threads; taking part in one does.
        subscription: reason === "subscribed" ? undefined : { subscribed: true, ignored: false, createdAt },
      });
    }),
  );
}
