import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { mutations } from "./mutations.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const projects: Topic = { routes, resolvers: [...graphql, mutations], seed };
