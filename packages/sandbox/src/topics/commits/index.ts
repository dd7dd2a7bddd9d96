import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { mutations } from "./mutations.ts";
import { routes } from "./rest.ts";

export const commits: Topic = { resolvers: [...graphql, mutations], routes };
