import type { Scenario } from "@hubward/core/formats";
import type { Resolvers } from "../graphql/resolvers.ts";
import type { Route } from "../rest/route.ts";
import type { Repository } from "./repositories.ts";
import type { Session, World } from "./world.ts";

/** One area of GitHub. Its routes, resolvers and seed all work on the same state, through the same operations. */
export interface Topic {
  routes?: Route[];
  resolvers?: Resolvers[];
  /** Builds this topic's part of the scenario, after the topics listed before it. It runs again at each reset. */
  seed?: (scenario: Scenario, world: World) => void;
  /** Hears of every ref that is created, moved or deleted. */
  onPush?: (push: Push, session: Session) => void;
  /** Does what GitHub would do by itself, a moment after a write. */
  afterWrite?: (world: World) => void;
}

export interface Push {
  repository: Repository;
  /** In full: `refs/heads/main`. */
  ref: string;
  before: string | undefined;
  after: string | undefined;
}
