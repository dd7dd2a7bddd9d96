import type { Topic } from "../../world/topic.ts";
import { routes } from "./rest.ts";
import { seed } from "./seed.ts";

export const branches: Topic = { routes, seed };
