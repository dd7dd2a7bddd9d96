import type { QueryNodeArgs, QueryNodesArgs } from "@octokit/graphql-schema";
import { type Resolvers, resolvers, unresolved } from "../../graphql/resolvers.ts";
import { bucketOf } from "../../http/rate-limit.ts";
import { findNode } from "../../world/entity.ts";
import { found, notFound } from "../../world/refusal.ts";

export const graphql: Resolvers[] = [
  resolvers("Query", {
    node: (_, { id }: QueryNodeArgs, session) => found(findNode(session, id), unresolved(id)),
    // An error in a list becomes a null beside the other nodes.
    nodes: (_, { ids }: QueryNodesArgs, session) => ids.map((id) => findNode(session, id) ?? notFound(unresolved(id))),
    rateLimit(_, _args, session) {
      const { limit, remaining, reset, used } = bucketOf(session, "graphql");
      return { cost: 1, limit, remaining: remaining - 1, used: used + 1, resetAt: new Date(reset * 1000) };
    },
  }),
];
