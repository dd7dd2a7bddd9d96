import type {
  CodeQualityFindingSeed,
  CodeScanningAlertSeed,
  DependabotAlertSeed,
  GlobalAdvisorySeed,
  RepositoryAdvisorySeed,
  SecretScanningAlertSeed,
} from "@hubward/core/formats";
import type { User } from "../../world/accounts.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type World } from "../../world/world.ts";

/** Nothing here can be changed through the API, so a record is its part of the scenario with a place and a time. */
export type Alert<Seed> = Seed & { repository: Repository; number: number; at: Date; closedBy?: User };

export type CodeAlert = Alert<CodeScanningAlertSeed>;
export type Finding = Alert<CodeQualityFindingSeed>;
export type DependabotAlert = Alert<DependabotAlertSeed> & { cause: GlobalAdvisory };
export type SecretAlert = Alert<SecretScanningAlertSeed>;
export type GlobalAdvisory = GlobalAdvisorySeed & { at: Date };
export type RepositoryAdvisory = RepositoryAdvisorySeed & { repository: Repository; reporter: User; at: Date };

export const codeAlertsOf = attached<Repository, CodeAlert[]>(() => []);
export const findingsOf = attached<Repository, Finding[]>(() => []);
export const dependabotAlertsOf = attached<Repository, DependabotAlert[]>(() => []);
export const secretAlertsOf = attached<Repository, SecretAlert[]>(() => []);
export const repositoryAdvisoriesOf = attached<Repository, RepositoryAdvisory[]>(() => []);
export const globalAdvisoriesOf = attached<World, GlobalAdvisory[]>(() => []);

export function findAdvisory(world: World, ghsaId: string): GlobalAdvisory | undefined {
  return globalAdvisoriesOf(world).find((advisory) => advisory.ghsaId === ghsaId);
}

export function stateOf({ fixed, dismissed }: CodeAlert | DependabotAlert): "open" | "fixed" | "dismissed" {
  return fixed ? "fixed" : dismissed ? "dismissed" : "open";
}

/** A branch by its full name. */
export function refOf({ defaultBranch }: Repository, ref = defaultBranch): string {
  return ref.startsWith("refs/") ? ref : `refs/heads/${ref}`;
}
