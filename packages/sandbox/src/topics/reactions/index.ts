import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { routes } from "./rest.ts";

export const reactions: Topic = { routes, resolvers: graphql };
