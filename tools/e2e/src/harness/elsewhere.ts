import { defaultScenario, type Scenario } from "@hubward/sandbox";

type RepositorySeed = NonNullable<Scenario["repositories"]>[number];

/** The built-in scenario, with other settings for the whole and for `acme/app`. */
export function scenarioWith(settings: Partial<Scenario>, app: Partial<RepositorySeed> = {}): Scenario {
  const repositories = defaultScenario.repositories?.map((repository) =>
    repository.name === "acme/app" ? { ...repository, ...app } : repository,
  );
  return { ...defaultScenario, repositories, ...settings };
}
