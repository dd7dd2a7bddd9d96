import type { Topic } from "../../world/topic.ts";
import { routes } from "./rest.ts";

export const checks: Topic = { routes };
