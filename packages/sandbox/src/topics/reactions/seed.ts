import type { ReactionsSeed } from "@hubward/core/formats";
import { each, eachEntry } from "../../scenario/place.ts";
import { userNamed } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { react, type Reactable } from "./reaction.ts";

export function seedReactions(seed: ReactionsSeed | undefined, subject: Reactable, world: World): void {
  eachEntry(seed, (content, logins) => {
    for (const viewer of each(logins, (login) => userNamed(world, login))) react({ world, viewer }, subject, content);
  });
}
