import type { Scenario } from "@hubward/core/formats";
import { each, field } from "../../scenario/place.ts";
import { authorOf, checkNew } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import { createGist, gistsOf } from "./gist.ts";

export function seed(scenario: Scenario, world: World): void {
  each(scenario.gists, (gist) => {
    field(gist, "id", (id) => checkNew(gistsOf(world).get(id), "gist", id));
    createGist(authorOf(gist, world), { ...gist, isPublic: gist.public, files: new Map(Object.entries(gist.files)) });
  });
}
