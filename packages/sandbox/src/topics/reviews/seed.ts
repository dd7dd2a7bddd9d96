import type { ReviewSeed } from "@hubward/core/formats";
import { at, each } from "../../scenario/place.ts";
import { authorOf } from "../../scenario/seeding.ts";
import type { World } from "../../world/world.ts";
import type { PullRequest } from "../pulls/pull.ts";
import { seedReactions } from "../reactions/seed.ts";
import { anchorFor, createReview, reply, submitReview } from "./operations.ts";
import { addThread } from "./thread.ts";

const EVENTS = { approved: "APPROVE", changes_requested: "REQUEST_CHANGES", commented: "COMMENT" } as const;

export function seedReview(seed: ReviewSeed, pull: PullRequest, world: World): void {
  const session = authorOf(seed, world);
  const review = createReview(session, pull, { body: seed.body });
  const started = each(seed.threads, (given) => ({
    given,
    thread: addThread(world, review, anchorFor(pull, review.sha, given), given.body).thread,
  }));
  const { state } = seed;
  if (state !== "pending") at(seed, "state", () => submitReview(session, review, EVENTS[state]));

  for (const { given, thread } of started) {
    each(given.replies, (answer) =>
      seedReactions(answer.reactions, reply(authorOf(answer, world), thread, answer.body), world),
    );
    if (given.resolved) thread.resolvedBy = session.viewer;
  }
}
