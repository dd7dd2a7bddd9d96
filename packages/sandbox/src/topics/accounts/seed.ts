import type { OrganizationSeed, Scenario, TeamSeed } from "@hubward/core/formats";
import { at, each } from "../../scenario/place.ts";
import { checkNew, userNamed } from "../../scenario/seeding.ts";
import { defaultUser, findTeam, type Organization, type Team } from "../../world/accounts.ts";
import { register } from "../../world/entity.ts";
import { unique } from "../../world/lists.ts";
import type { World } from "../../world/world.ts";
import { addAccount, canSeeTeam, createUser } from "./account.ts";

export function seed(scenario: Scenario, world: World): void {
  each(scenario.users, (user) => createUser(world, user));
  at(scenario, "viewer", () => defaultUser(world));
  each(scenario.organizations, (organization) => seedOrganization(organization, world));
}

function seedOrganization(seed: OrganizationSeed, world: World): void {
  const organization = register<Organization>(world, "Organization", {
    login: seed.login,
    name: seed.name ?? null,
    bio: seed.description ?? null,
    email: null,
    company: null,
    location: null,
    roles: new Map(),
    teams: [],
    createdAt: world.clock.now(),
  });
  addAccount(world, organization);
  each(seed.members, (login) => organization.roles.set(userNamed(world, login), "member"));
  each(seed.owners, (login) => organization.roles.set(userNamed(world, login), "owner"));
  each(seed.teams, (team) => seedTeam(team, organization, world));
}

function seedTeam(seed: TeamSeed, organization: Organization, world: World): void {
  const slug = seed.name.toLowerCase().replaceAll(/\W+/g, "-");
  checkNew(findTeam(organization, slug), "team", slug);
  const members = unique(each(seed.members, (login) => userNamed(world, login)));
  for (const member of members) organization.roles.set(member, organization.roles.get(member) ?? "member");
  organization.teams.push(
    register<Team>(world, "Team", {
      organization,
      name: seed.name,
      slug,
      description: seed.description ?? null,
      members,
      createdAt: world.clock.now(),
      visibleTo: (context) => canSeeTeam(context, { organization }),
    }),
  );
}
