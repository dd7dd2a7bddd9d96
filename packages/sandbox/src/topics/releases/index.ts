import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { writeRoutes } from "./rest-write.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const releases: Topic = { routes: [...routes, ...writeRoutes], resolvers: graphql, seed };
