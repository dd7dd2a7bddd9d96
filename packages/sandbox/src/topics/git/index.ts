import type { Topic } from "../../world/topic.ts";
import { objectRoutes } from "./rest-objects.ts";
import { refRoutes } from "./rest-refs.ts";
import { treeRoutes } from "./rest-trees.ts";
import { seed } from "./seed.ts";

export const git: Topic = { routes: [...refRoutes, ...objectRoutes, ...treeRoutes], seed };
