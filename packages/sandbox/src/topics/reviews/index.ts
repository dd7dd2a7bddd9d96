import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { mutations } from "./mutations.ts";
import { commentRoutes } from "./rest-comments.ts";
import { routes } from "./rest.ts";

export const reviews: Topic = { routes: [...routes, ...commentRoutes], resolvers: [...graphql, mutations] };
