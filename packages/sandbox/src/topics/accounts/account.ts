import type { UserSeed } from "@hubward/core/formats";
import { type Account, accountsOf, type Team, tokenFor, type User, usersByToken } from "../../world/accounts.ts";
import { register } from "../../world/entity.ts";
import { unprocessable } from "../../world/refusal.ts";
import type { Context, World } from "../../world/world.ts";

const EVERY_SCOPE = [
  "admin:org",
  "delete_repo",
  "gist",
  "notifications",
  "project",
  "repo",
  "user",
  "workflow",
  "write:packages",
];

export function createUser(world: World, seed: UserSeed): User {
  const user = register<User>(world, seed.login.endsWith("[bot]") ? "Bot" : "User", {
    login: seed.login,
    name: seed.name ?? null,
    email: seed.email ?? null,
    bio: seed.bio ?? null,
    company: seed.company ?? null,
    location: seed.location ?? null,
    scopes: seed.scopes ?? EVERY_SCOPE,
    deleted: seed.deleted ?? false,
    createdAt: world.clock.now(),
    visibleTo: () => !seed.deleted,
  });
  addAccount(world, user);
  if (!user.deleted) usersByToken(world).set(tokenFor(user), user);
  return user;
}

export function addAccount(world: World, account: Account): void {
  const key = account.login.toLowerCase();
  if (accountsOf(world).has(key)) throw unprocessable(`the login "${account.login}" is taken`);
  accountsOf(world).set(key, account);
}

/** Teams are seen only from inside their organization, and only with a scope that reads it. */
export function canSeeTeam({ viewer }: Context, { organization }: Pick<Team, "organization">): boolean {
  if (!viewer || !organization.roles.has(viewer)) return false;
  return viewer.scopes.some((scope) => ["read:org", "write:org", "admin:org", "repo", "user"].includes(scope));
}

/** The author that GraphQL shows: none, for a deleted user. */
export function actor(user: User | null): User | null {
  return user?.deleted ? null : user;
}
