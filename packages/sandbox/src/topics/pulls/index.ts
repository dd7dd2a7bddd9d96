import type { Topic } from "../../world/topic.ts";
import { graphql } from "./graphql.ts";
import { mutations } from "./mutations.ts";
import { onPush } from "./on-push.ts";
import { mergeRoutes } from "./rest-merge.ts";
import { reviewerRoutes } from "./rest-reviewers.ts";
import { stackRoutes } from "./rest-stacks.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const pulls: Topic = {
  routes: [...routes, ...mergeRoutes, ...reviewerRoutes, ...stackRoutes],
  resolvers: [...graphql, mutations],
  seed,
  onPush,
};
