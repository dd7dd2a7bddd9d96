import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { downloadRoutes } from "./rest-downloads.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const actions: Topic = { routes: [...routes, ...downloadRoutes], resolvers: graphql, seed };
