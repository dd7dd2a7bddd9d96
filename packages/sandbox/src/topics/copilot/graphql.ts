import type { RepositorySuggestedActorsArgs } from "@octokit/graphql-schema";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { hasRole } from "../../world/access.ts";
import { usersOf } from "../../world/accounts.ts";
import { sortedBy } from "../../world/lists.ts";
import type { Repository } from "../../world/repositories.ts";
import { canBeAssigned } from "../issues/edit.ts";

export const graphql: Resolvers[] = [
  resolvers<Repository>("Repository", {
    // The coding agent comes first, and is offered only to those who can push.
    suggestedActors(repository, { query, loginNames }: RepositorySuggestedActorsArgs, { world, viewer }) {
      const wanted = (query ?? loginNames ?? "").toLowerCase().split(",");
      const actors = usersOf(world)
        .filter(
          (user) =>
            canBeAssigned(world, user, repository) && (user.type === "User" || hasRole(viewer, repository, "write")),
        )
        .filter(({ login }) => wanted.some((part) => login.toLowerCase().includes(part.trim())));
      return sortedBy(actors, ({ type }) => type);
    },
  }),
];
