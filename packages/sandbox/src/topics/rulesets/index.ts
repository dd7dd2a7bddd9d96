import type { Topic } from "../../world/topic.ts";
import { routes } from "./rest.ts";

export const rulesets: Topic = { routes };
