import type { DiscussionCategory, GetDiscussionInput } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { DiscussionCategoriesDocument, DiscussionDocument, type DiscussionQuery } from "../../generated/graphql.ts";
import type { Draft } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";

type RawDiscussion = NonNullable<NonNullable<DiscussionQuery["repository"]>["discussion"]>;

export async function readDiscussion(
  { owner, repo, discussionNumber: number }: GetDiscussionInput,
  github: Reader,
): Promise<RawDiscussion> {
  const { repository } = await github.graphql(DiscussionDocument, { owner, repo, number });
  return found(repository?.discussion, `Discussion #${number} of ${owner}/${repo}`);
}

export async function readCategories(
  { owner, repo }: RepositoryName,
  github: Reader,
): Promise<Draft<DiscussionCategory>[]> {
  const { repository } = await github.graphql(DiscussionCategoriesDocument, { owner, repo });
  return nodesOf(found(repository, `${owner}/${repo}`).discussionCategories);
}
