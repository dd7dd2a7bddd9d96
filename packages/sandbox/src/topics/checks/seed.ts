import type { CommitSeed } from "@hubward/core/formats";
import { authorOf } from "../../scenario/seeding.ts";
import type { Repository } from "../../world/repositories.ts";
import type { World } from "../../world/world.ts";
import { addCheckRun, addStatus } from "./check.ts";

export function seedChecks(
  { checks = [], statuses = [] }: CommitSeed,
  repository: Repository,
  sha: string,
  world: World,
): void {
  const session = authorOf({}, world);
  for (const run of checks) addCheckRun(session, repository, sha, run);
  for (const status of statuses) addStatus(session, repository, sha, status);
}
