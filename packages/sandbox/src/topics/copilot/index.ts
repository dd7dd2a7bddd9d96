import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { seed } from "./seed.ts";

export const copilot: Topic = { resolvers: graphql, seed };
