import type { Scenario } from "@hubward/core/formats";
import { eachEntry } from "../../scenario/place.ts";
import { eachRepository, named } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { tipOf } from "../git/refs.ts";
import { protectionsOf } from "./protection.ts";

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ protection }, repository) =>
    eachEntry(protection, (branch, rules) => {
      named(tipOf(repository, branch), "branch", branch);
      protectionsOf(repository).set(branch, rules);
    }),
  );
}
