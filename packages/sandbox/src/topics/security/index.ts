import type { Topic } from "../../world/topic.ts";
import { routes as advisoryRoutes } from "./rest-advisories.ts";
import { routes as alertRoutes } from "./rest-alerts.ts";
import { seed } from "./seed.ts";

export const security: Topic = { routes: [...alertRoutes, ...advisoryRoutes], seed };
