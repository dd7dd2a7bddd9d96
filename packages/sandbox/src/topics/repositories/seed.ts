import { resolve } from "node:path";
import type { RepositorySeed, Scenario } from "@hubward/core/formats";
import { at, each, eachEntry, field } from "../../scenario/place.ts";
import { named, userNamed } from "../../scenario/seeding.ts";
import { findAccount, findTeam } from "../../world/accounts.ts";
import { unprocessable } from "../../world/refusal.ts";
import { findRepository } from "../../world/repositories.ts";
import type { World } from "../../world/world.ts";
import { createRepository } from "./repository.ts";

export function seed(scenario: Scenario, world: World): void {
  each(scenario.repositories, (repository) => seedRepository(repository, world));
}

function seedRepository(seed: RepositorySeed, world: World): void {
  const [login = "", name = ""] = seed.name.split("/");
  const owner = at(seed, "name", () => named(findAccount(world, login), "user or organization", login));
  const parent = field(seed, "forkOf", (source) => named(findRepository(world, source), "earlier repository", source));
  const clone = field(seed, "clone", (path) => {
    if (parent) throw unprocessable("a fork starts from its parent, so it cannot start from a clone too");
    return resolve(world.folder, path);
  });

  const repository = at(seed, clone === undefined ? "name" : "clone", () =>
    createRepository(world, { ...seed, owner, name, parent, clone, isPrivate: seed.private }),
  );
  repository.isArchived = seed.archived ?? false;
  repository.hasIssues = seed.hasIssues ?? true;
  repository.pullRequests = seed.pullRequests ?? "all";
  repository.formerNames = seed.formerNames ?? [];
  eachEntry(seed.collaborators, (user, role) => repository.collaborators.set(userNamed(world, user), role));
  eachEntry(seed.teams, (slug, role) => repository.teams.set(named(findTeam(owner, slug), "team", slug), role));
}
