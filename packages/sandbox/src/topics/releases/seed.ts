import type { Scenario } from "@hubward/core/formats";
import { at, each } from "../../scenario/place.ts";
import { authorOf, eachRepository, named } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { TAGS } from "../git/refs.ts";
import { createRelease } from "./release.ts";

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ releases }, repository) =>
    each(releases, (release) => {
      if (!release.draft) at(release, "tag", () => named(repository.refs.get(TAGS + release.tag), "tag", release.tag));
      createRelease(authorOf(release, world), repository, release);
    }),
  );
}
