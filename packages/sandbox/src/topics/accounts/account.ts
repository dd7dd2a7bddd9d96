import type { UserSeed } from "@hubward/core/formats";
import { type Account, accountsOf, type Team, type User, usersByToken } from "../../world/accounts.ts";
import { register } from "../../world/entity.ts";
import { unprocessable } from "../../world/refusal.ts";
import { type Grant, passesPermissions, passesScopes, secretFor, toToken } from "../../world/tokens.ts";
import type { Context, World } from "../../world/world.ts";

export function createUser(world: World, seed: UserSeed): User {
  const token = toToken(seed.login, seed);
  const user = register<User>(world, seed.login.endsWith("[bot]") ? "Bot" : "User", {
    login: seed.login,
    name: seed.name ?? null,
    email: seed.email ?? null,
    bio: seed.bio ?? null,
    company: seed.company ?? null,
    location: seed.location ?? null,
    token,
    secret: secretFor(seed.login, token.type),
    deleted: seed.deleted ?? false,
    createdAt: world.clock.now(),
    visibleTo: () => !seed.deleted,
  });
  addAccount(world, user);
  if (!user.deleted) usersByToken(world).set(user.secret, user);
  return user;
}

/** Revokes the user's token, and gives them another. */
export function replaceToken(world: World, user: User, grant: Grant): string {
  usersByToken(world).delete(user.secret);
  user.token = toToken(user.login, grant);
  user.secret = secretFor(`${user.login} ${JSON.stringify(grant)}`, user.token.type);
  usersByToken(world).set(user.secret, user);
  return user.secret;
}

export function addAccount(world: World, account: Account): void {
  const key = account.login.toLowerCase();
  if (accountsOf(world).has(key)) throw unprocessable(`the login "${account.login}" is taken`);
  accountsOf(world).set(key, account);
}

/** Teams are seen only from inside their organization, and only with a scope that reads it. */
export function canSeeTeam({ viewer }: Context, { organization }: Pick<Team, "organization">): boolean {
  if (!viewer || !organization.roles.has(viewer)) return false;
  return (
    passesScopes(viewer.token, "read:org", "write:org", "admin:org", "repo", "user") &&
    passesPermissions(viewer.token, "read", "members")
  );
}

/** The author that GraphQL shows: none, for a deleted user. */
export function actor(user: User | null): User | null {
  return user?.deleted ? null : user;
}
