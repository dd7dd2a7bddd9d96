import type { Scenario } from "@hubward/core/formats";
import { each } from "../../scenario/place.ts";
import { eachRepository } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { createLabel } from "./label.ts";

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ labels }, repository) => each(labels, (label) => createLabel(world, repository, label)));
}
