import type { RepositorySeed, Scenario } from "@hubward/core/formats";
import { each } from "../../scenario/place.ts";
import { authorOf, checkNew, eachRepository, named } from "../../scenario/seeding.ts";
import type { Repository } from "../../world/repositories.ts";
import type { World } from "../../world/world.ts";
import {
  type Alert,
  codeAlertsOf,
  dependabotAlertsOf,
  findAdvisory,
  findingsOf,
  globalAdvisoriesOf,
  repositoryAdvisoriesOf,
  secretAlertsOf,
} from "./records.ts";

export function seed(scenario: Scenario, world: World): void {
  each(scenario.advisories, (advisory) => {
    checkNew(findAdvisory(world, advisory.ghsaId), "security advisory", advisory.ghsaId);
    globalAdvisoriesOf(world).push({ ...advisory, at: world.clock.now() });
  });
  eachRepository(world, (item, repository) => seedRepository(item, repository, world));
}

function seedRepository(item: RepositorySeed, repository: Repository, world: World): void {
  function add<Seed>(alerts: Alert<Seed>[], alert: Seed, closing?: { author?: string }): void {
    const closedBy = closing && authorOf(closing, world).viewer;
    alerts.push({ ...alert, repository, number: alerts.length + 1, at: world.clock.now(), closedBy });
  }
  each(item.codeScanningAlerts, (alert) => add(codeAlertsOf(repository), alert, alert.dismissed));
  each(item.codeQualityFindings, (finding) => add(findingsOf(repository), finding));
  each(item.secretScanningAlerts, (alert) => add(secretAlertsOf(repository), alert, alert.resolved));
  each(item.dependabotAlerts, (alert) => {
    const cause = named(findAdvisory(world, alert.advisory), "security advisory", alert.advisory);
    add(dependabotAlertsOf(repository), { ...alert, cause }, alert.dismissed);
  });
  each(item.advisories, (advisory) => {
    const reporter = authorOf(advisory, world).viewer;
    repositoryAdvisoriesOf(repository).push({ ...advisory, repository, reporter, at: world.clock.now() });
  });
}
