import type { DiscussionCommentSeed, DiscussionSeed, Scenario } from "@hubward/core/formats";
import { at, each } from "../../scenario/place.ts";
import { authorOf, checkNew, eachRepository, named } from "../../scenario/seeding.ts";
import { register } from "../../world/entity.ts";
import { sameName } from "../../world/lists.ts";
import type { Repository } from "../../world/repositories.ts";
import type { World } from "../../world/world.ts";
import { addComment, categoriesOf, type Category, type Discussion, discussionsOf, setAnswer } from "./discussion.ts";

/** GitHub numbers discussions along with issues. Here they keep clear, so that adding one renumbers nothing. */
const FIRST_NUMBER = 1001;

export function seed(_: Scenario, world: World): void {
  eachRepository(world, ({ discussionCategories, discussions }, repository) => {
    each(discussionCategories, ({ name, description = null, answerable: isAnswerable = false }) => {
      checkNew(findCategory(repository, name), "category", name);
      categoriesOf(repository).push(
        register<Category>(world, "DiscussionCategory", { repository, name, description, isAnswerable }),
      );
    });
    each(discussions, (discussion) => seedDiscussion(discussion, repository, world));
  });
}

function findCategory(repository: Repository, name: string): Category | undefined {
  return categoriesOf(repository).find((category) => sameName(category.name, name));
}

function seedDiscussion(seed: DiscussionSeed, repository: Repository, world: World): void {
  const now = world.clock.now();
  const discussion = register<Discussion>(world, "Discussion", {
    repository,
    number: FIRST_NUMBER + discussionsOf(repository).length,
    title: seed.title,
    body: seed.body ?? "",
    author: authorOf(seed, world).viewer,
    category: at(seed, "category", () => named(findCategory(repository, seed.category), "category", seed.category)),
    closed: seed.closed ?? false,
    locked: seed.locked ?? false,
    comments: [],
    answer: null,
    answerChosenAt: null,
    createdAt: now,
    updatedAt: now,
  });
  discussionsOf(repository).push(discussion);
  each(seed.comments, (comment) => seedThread(comment, discussion, world));
}

function seedThread(seed: DiscussionCommentSeed, discussion: Discussion, world: World): void {
  const comment = addComment(authorOf(seed, world), discussion, seed.body);
  each(seed.replies, (reply) => addComment(authorOf(reply, world), discussion, reply.body, comment));
  if (seed.answer) at(seed, "answer", () => setAnswer(authorOf({}, world), discussion, comment));
}
