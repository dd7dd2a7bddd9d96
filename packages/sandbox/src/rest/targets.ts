import { canRead } from "../world/access.ts";
import { findOrganization, type Organization } from "../world/accounts.ts";
import { type Entity, findById } from "../world/entity.ts";
import { found, Refusal } from "../world/refusal.ts";
import { findRepository, type Repository } from "../world/repositories.ts";
import type { Context, Session } from "../world/world.ts";
import type { Call } from "./route.ts";

export type RepositoryCall<Parameter extends string = never> = Call<"owner" | "repo" | Parameter>;

/** The repository that a route names. One that the viewer cannot see is not found. */
export function repositoryOf({ world, viewer, params }: RepositoryCall): Repository {
  const repository = findRepository(world, `${params.owner}/${params.repo}`);
  return found(repository && canRead(viewer, repository) ? repository : undefined);
}

export function organizationOf({ world, params }: Call<"org">): Organization {
  return found(findOrganization(world, params.org));
}

/** Something that a route names by its id, which must be in the route's repository. */
export function entityOf<Found extends Entity>(call: RepositoryCall, type: Found["type"], id: string): Found {
  const entity = findById<Found>(call, type, id);
  return found(entity?.repository === repositoryOf(call) ? entity : undefined);
}

export function signedIn({ world, viewer }: Context): Session {
  if (!viewer) throw new Refusal(401, "Requires authentication");
  return { world, viewer };
}
