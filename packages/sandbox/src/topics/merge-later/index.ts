import type { Topic } from "../../world/topic.ts";
import { advance, onPush } from "./advance.ts";
import { graphql } from "./graphql.ts";

/** Auto-merge and merge queues. */
export const mergeLater: Topic = { resolvers: graphql, onPush, afterWrite: advance };
