import { dirname, resolve } from "node:path";
import { checkDocument, readDocument, type Scenario, scenarioSchema } from "@hubward/core/formats";
import { Clock } from "../world/clock.ts";
import type { World } from "../world/world.ts";
import { defaultScenario } from "./default/index.ts";
import { field, SeedError } from "./place.ts";
import { parseTime } from "./seeding.ts";

const DEFAULT_START = new Date("2026-01-05T09:00:00Z");

type BuildWorld = (host: Pick<World, "origin" | "api" | "storage" | "limitTime" | "git" | "topics">) => World;

/** Reads and checks a scenario once. `build` gives the same world each time it is called. */
export async function loadScenario(
  source: string | Scenario | undefined,
): Promise<{ scenario: Scenario; build: BuildWorld }> {
  // Compiling the schema is most of a start, and tests check the built-in scenario.
  const schema = source === undefined ? {} : scenarioSchema;
  const { value: scenario, errorFor } =
    typeof source === "string"
      ? await readDocument<Scenario>(source, schema)
      : await checkDocument<Scenario>(structuredClone(source ?? defaultScenario), schema, "scenario");
  const folder = resolve(typeof source === "string" ? dirname(source) : ".");

  const build: BuildWorld = (host) => {
    try {
      const clock = new Clock(field(scenario, "startsAt", parseTime) ?? DEFAULT_START);
      const world = { ...host, scenario, folder, clock };
      for (const topic of host.topics) topic.seed?.(scenario, world);
      clock.goLive();
      return world;
    } catch (error) {
      throw error instanceof SeedError ? errorFor([error.faultIn(scenario)]) : error;
    }
  };
  return { scenario, build };
}
