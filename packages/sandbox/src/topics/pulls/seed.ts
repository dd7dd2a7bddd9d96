import type { PullSeed, Scenario } from "@hubward/core/formats";
import { at, each } from "../../scenario/place.ts";
import { authorOf, eachRepository, named } from "../../scenario/seeding.ts";
import type { Repository } from "../../world/repositories.ts";
import type { World } from "../../world/world.ts";
import { tipOf } from "../git/refs.ts";
import { seedCommit } from "../git/seed.ts";
import { closeIssue } from "../issues/issue.ts";
import { openingOf, seedConversation } from "../issues/seed.ts";
import { seedReview } from "../reviews/seed.ts";
import { mergePull } from "./merge.ts";
import { findHead, openPull } from "./pull.ts";
import { requestReviews } from "./reviewers.ts";

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ pulls }, repository) => each(pulls, (pull) => seedPull(pull, repository, world)));
}

function seedPull(seed: PullSeed, repository: Repository, world: World): void {
  const session = authorOf(seed, world);
  const { base = repository.defaultBranch, draft } = seed;
  const start = at(seed, "base", () => named(tipOf(repository, base), "branch", base));
  const head = at(seed, "head", () => named(findHead(world, repository, seed.head), "fork for", seed.head));
  const destination = {
    repository: head.repository,
    branch: head.name,
    start,
    author: session.viewer,
    checkedIn: repository,
  };
  each(seed.commits, (commit) => seedCommit(commit, destination, world));
  at(seed, "head", () => named(tipOf(head.repository, head.name), "branch", seed.head));

  const pull = openPull(session, repository, { ...openingOf(seed, repository), head, base, draft });
  seedConversation(seed, pull.issue, world);
  each(seed.reviews, (review) => seedReview(review, pull, world));
  each(seed.reviewers, (name) => {
    const [login = "", slug] = name.split("/");
    requestReviews(session, pull, slug ? [] : [login], slug ? [slug] : []);
  });
  if (seed.state === "closed") closeIssue(authorOf({}, world), pull.issue);
  if (seed.state === "merged") at(seed, "state", () => mergePull(authorOf({}, world), pull, { method: "merge" }));
}
