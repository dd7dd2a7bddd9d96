import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { collaboratorRoutes } from "./rest-collaborators.ts";
import { creationRoutes } from "./rest-create.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const repositories: Topic = {
  routes: [...routes, ...creationRoutes, ...collaboratorRoutes],
  resolvers: graphql,
  seed,
};
