import type { Topic } from "../../world/topic.ts";
import { collaboratorRoutes } from "./collaborators.ts";
import { graphql } from "./graphql.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const repositories: Topic = { routes: [...routes, ...collaboratorRoutes], resolvers: graphql, seed };
