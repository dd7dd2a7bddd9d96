import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { mutations } from "./mutations.ts";
import { seed } from "./seed.ts";

export const discussions: Topic = { resolvers: [...graphql, mutations], seed };
