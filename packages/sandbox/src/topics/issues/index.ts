import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { commentMutations } from "./mutations-comments.ts";
import { mutations } from "./mutations.ts";
import { commentRoutes } from "./rest-comments.ts";
import { triageRoutes } from "./rest-triage.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const issues: Topic = {
  routes: [...routes, ...commentRoutes, ...triageRoutes],
  resolvers: [...graphql, mutations, commentMutations],
  seed,
};
