import { readBlob } from "../../git/objects.ts";
import { sameName } from "../../world/lists.ts";
import { fullName, type Repository } from "../../world/repositories.ts";
import type { Context } from "../../world/world.ts";
import { findReadme } from "../contents/lookup.ts";
import { treeOf } from "../git/commit.ts";
import { tipOf } from "../git/refs.ts";
import { renderRepository, type RepositoryJson } from "../repositories/render.ts";
import { type Index, readableRepositories, scopeQualifiers, valuesOf } from "./engine.ts";
import { inDateRange, inNumberRange } from "./matching.ts";
import type { Term } from "./query.ts";

export const repositoryIndex: Index<Repository, RepositoryJson> = {
  type: "Repository",
  items: searchedRepositories,
  texts: {
    name: ({ name }) => name,
    full_name: fullName,
    description: ({ description }) => description,
    topics: ({ topics }) => topics.join(" "),
    readme(repository) {
      const readme = findReadme(repository, treeOf(repository, tipOf(repository, repository.defaultBranch)));
      return readme ? readBlob(repository.git, readme.sha).toString() : null;
    },
  },
  usualTexts: ["full_name", "description", "topics"],
  qualifiers: {
    ...scopeQualifiers((repository: Repository) => repository),
    fork: forkQualifier,
    is: ({ isPrivate }, { value }) => value === (isPrivate ? "private" : "public"),
    archived: ({ isArchived }, { value }) => String(isArchived) === value,
    language: ({ language }, { value }) => sameName(language, value),
    topic: ({ topics }, { value }) => topics.some((topic) => sameName(topic, value)),
    topics: ({ topics }, { value }) => inNumberRange(topics.length, value),
    stars: (repository, { value }, context) =>
      inNumberRange(renderRepository(repository, context).stargazers_count, value),
    forks: (repository, { value }, context) => inNumberRange(renderRepository(repository, context).forks_count, value),
    created: ({ createdAt }, { value }) => inDateRange(createdAt, value),
    pushed: ({ pushedAt }, { value }) => inDateRange(pushedAt, value),
  },
  orders: {
    updated: ({ pushedAt }) => pushedAt,
    stars: (repository, context) => renderRepository(repository, context).stargazers_count,
    forks: (repository, context) => renderRepository(repository, context).forks_count,
  },
  render: renderRepository,
};

/** Forks are left out unless the query asks for them. */
export function searchedRepositories(context: Context, terms: Term[]): Repository[] {
  const withForks = valuesOf(terms, "fork").some((value) => value === "true" || value === "only");
  return readableRepositories(context).filter(({ parent }) => withForks || !parent);
}

export function forkQualifier({ parent }: Repository, { value }: Term): boolean {
  return value !== "only" || parent !== null;
}
