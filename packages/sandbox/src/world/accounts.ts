import type { Entity } from "./entity.ts";
import { sameName } from "./lists.ts";
import { found } from "./refusal.ts";
import type { Token } from "./tokens.ts";
import { attached, type World } from "./world.ts";

interface Profile {
  login: string;
  name: string | null;
  email: string | null;
  bio: string | null;
  company: string | null;
  location: string | null;
  createdAt: Date;
}

export interface User extends Entity<"User" | "Bot">, Profile {
  token: Token;
  /** The token as it is sent. */
  secret: string;
  deleted: boolean;
  /** The login that REST shows among assignees and requested reviewers, where that differs. */
  alias?: string;
}

export interface Organization extends Entity<"Organization">, Profile {
  roles: Map<User, "owner" | "member">;
  teams: Team[];
}

export interface Team extends Entity<"Team"> {
  organization: Organization;
  name: string;
  slug: string;
  description: string | null;
  members: User[];
  createdAt: Date;
}

export type Account = User | Organization;

/** By login in lower case. */
export const accountsOf = attached<World, Map<string, Account>>(() => new Map());
export const usersByToken = attached<World, Map<string, User>>(() => new Map());

export function findAccount(world: World, login: string): Account | undefined {
  const account = accountsOf(world).get(login.toLowerCase());
  return account?.type !== "Organization" && account?.deleted ? undefined : account;
}

export function findUser(world: World, login: string): User | undefined {
  const account = findAccount(world, login);
  return account?.type === "Organization" ? undefined : account;
}

export function findOrganization(world: World, login: string): Organization | undefined {
  const account = findAccount(world, login);
  return account?.type === "Organization" ? account : undefined;
}

export function findTeam(owner: Account, slug: string): Team | undefined {
  return owner.type === "Organization" ? owner.teams.find((team) => sameName(team.slug, slug)) : undefined;
}

export function usersOf(world: World): User[] {
  return [...accountsOf(world).values()].filter((account) => account.type !== "Organization").filter(isPresent);
}

export function organizationsOf(world: World, member: User): Organization[] {
  return [...accountsOf(world).values()]
    .filter((account) => account.type === "Organization")
    .filter((organization) => organization.roles.has(member));
}

export function isPresent(user: User): boolean {
  return !user.deleted;
}

export function defaultUser(world: World): User {
  const login = world.scenario.viewer ?? world.scenario.users[0]?.login ?? "";
  return found(findUser(world, login), `there is no user "${login}" to sign in as`);
}
