import { type User, usersOf } from "./accounts.ts";
import { forbidden, notFound, type Refusal } from "./refusal.ts";
import { fullName, type Repository, type Role } from "./repositories.ts";
import { isSelected, notAccessible, passesScopes } from "./tokens.ts";
import type { Session, World } from "./world.ts";

const ROLES: Role[] = ["read", "triage", "write", "maintain", "admin"];

/** The highest role that `user` was given, in any way. Being able to read a public repository is not one. */
function grantedRole(user: User | undefined, { owner, collaborators, teams }: Repository): Role | undefined {
  if (!user) return undefined;
  const membership = owner.type === "Organization" ? owner.roles.get(user) : undefined;
  if (owner === user || membership === "owner") return "admin";
  const roles = [
    membership && "read",
    collaborators.get(user),
    ...[...teams].map(([team, role]) => (team.members.includes(user) ? role : undefined)),
  ];
  return ROLES.findLast((role) => roles.includes(role));
}

export function collaboratorsOf(world: World, repository: Repository): User[] {
  return usersOf(world).filter((user) => grantedRole(user, repository));
}

export function roleOf(user: User | undefined, repository: Repository): Role | undefined {
  return grantedRole(user, repository) ?? (repository.isPrivate ? undefined : "read");
}

export function hasRole(user: User | undefined, repository: Repository, least: Role): boolean {
  const role = roleOf(user, repository);
  return role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(least);
}

/** Whether the user's token can see the repository. */
export function canRead(user: User | undefined, repository: Repository): boolean {
  if (repository.deleted) return false;
  if (!repository.isPrivate || !user) return !repository.isPrivate;
  return (
    hasRole(user, repository, "read") &&
    passesScopes(user.token, "repo") &&
    isSelected(user.token, fullName(repository))
  );
}

/** Refuses a change unless the viewer has that role, their token may write, and the repository is not archived. */
export function authorize(
  { viewer }: Session,
  repository: Repository,
  least: Role,
  refusal: () => Refusal = notFound,
): void {
  if (!passesScopes(viewer.token, "repo", "public_repo")) throw notFound();
  if (!isSelected(viewer.token, fullName(repository))) throw notAccessible(viewer.token);
  if (!hasRole(viewer, repository, least)) throw refusal();
  if (repository.isArchived) throw forbidden("Repository was archived so is read-only.");
}

export type Association = "OWNER" | "MEMBER" | "COLLABORATOR" | "NONE";

export function associationOf(user: User, { owner, collaborators }: Repository): Association {
  if (owner === user) return "OWNER";
  if (owner.type === "Organization" && owner.roles.has(user)) return "MEMBER";
  return collaborators.has(user) ? "COLLABORATOR" : "NONE";
}
