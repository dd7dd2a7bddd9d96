import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const branches: Topic = { resolvers: graphql, routes, seed };
