import type { Topic } from "../../world/topic.ts";
import { routes as issueRoutes } from "./rest-issues.ts";
import { routes as pullRoutes } from "./rest-pulls.ts";
import { seed } from "./seed.ts";

/** GitHub has not published these routes. Where its behaviour is unknown, a comment says what is assumed. */
export const artifacts: Topic = { routes: [...issueRoutes, ...pullRoutes], seed };
