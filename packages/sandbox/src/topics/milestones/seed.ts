import type { Scenario } from "@hubward/core/formats";
import { each, field } from "../../scenario/place.ts";
import { authorOf, eachRepository, parseTime } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { createMilestone } from "./milestone.ts";

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ milestones }, repository) =>
    each(milestones, (milestone) =>
      createMilestone(authorOf({}, world), repository, { ...milestone, dueOn: field(milestone, "dueOn", parseTime) }),
    ),
  );
}
