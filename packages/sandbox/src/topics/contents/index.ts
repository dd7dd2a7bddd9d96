import type { Topic } from "../../world/topic.ts";
import { archiveRoutes } from "./rest-archives.ts";
import { readRoutes } from "./rest-read.ts";
import { writeRoutes } from "./rest-write.ts";

export const contents: Topic = { routes: [...readRoutes, ...writeRoutes, ...archiveRoutes] };
