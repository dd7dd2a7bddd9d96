import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { mutations } from "./mutations.ts";
import { commentRoutes } from "./rest-comments.ts";
import { triageRoutes } from "./rest-triage.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const issues: Topic = {
  routes: [...routes, ...commentRoutes, ...triageRoutes],
  resolvers: [...graphql, mutations],
  seed,
};
