import type { OrganizationSeed, RepositorySeed } from "@hubward/core/formats";
import { accountsOf, defaultUser, findOrganization, type Organization, type User } from "../world/accounts.ts";
import { found, unprocessable } from "../world/refusal.ts";
import { findRepository, type Repository } from "../world/repositories.ts";
import type { Session, World } from "../world/world.ts";
import { each, field } from "./place.ts";

/** What a scenario refers to by name, which must exist. */
export function named<Value>(value: Value | undefined, kind: string, name: string | number): Value {
  return found(value, `there is no ${kind} ${JSON.stringify(name)}`);
}

/** Finds deleted users too, since they wrote things before they went. */
export function userNamed(world: World, login: string): User {
  const account = accountsOf(world).get(login.toLowerCase());
  return named(account?.type === "Organization" ? undefined : account, "user", login);
}

/** The session of whoever wrote this part of the scenario. */
export function authorOf(seed: { author?: string }, world: World, fallback?: User): Session {
  return { world, viewer: field(seed, "author", (login) => userNamed(world, login)) ?? fallback ?? defaultUser(world) };
}

export function eachRepository(world: World, seed: (seed: RepositorySeed, repository: Repository) => void): void {
  each(world.scenario.repositories, (item) => seed(item, found(findRepository(world, item.name))));
}

export function eachOrganization(world: World, seed: (seed: OrganizationSeed, owner: Organization) => void): void {
  each(world.scenario.organizations, (item) => seed(item, found(findOrganization(world, item.login))));
}

export function parseTime(text: string): Date {
  const time = new Date(text);
  const day = text.slice(0, 10);
  // `Date` reads 31 February as a day in March.
  if (Number.isNaN(time.getTime()) || !new Date(day).toISOString().startsWith(day)) {
    throw unprocessable(`${text} is not in the calendar`);
  }
  return time;
}

/** Refuses a name that is already taken. */
export function checkNew(existing: unknown, kind: string, name: string | number): void {
  if (existing !== undefined) throw unprocessable(`there is already a ${kind} ${JSON.stringify(name)}`);
}
