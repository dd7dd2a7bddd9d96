import type { QuerySearchArgs } from "@octokit/graphql-schema";
import { connection } from "../../graphql/connection.ts";
import { type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { findHits } from "./engine.ts";
import { issueIndex } from "./issues.ts";

export const graphql: Resolvers[] = [
  resolvers("Query", {
    search(_, { query, type, ...page }: QuerySearchArgs, session) {
      if (type !== "ISSUE" && type !== "ISSUE_ADVANCED")
        throw new Error("The sandbox implements Query.search only for ISSUE and ISSUE_ADVANCED.");
      const { total, reachable } = findHits(session, issueIndex, { q: query, advanced: type === "ISSUE_ADVANCED" });
      const nodes = reachable.map((issue) => issue.pull ?? issue);
      return Object.assign(connection("search", nodes, page), { issueCount: total });
    },
  }),
];
