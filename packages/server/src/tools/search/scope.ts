import { invalidArguments, placesOf, type RepositoryName } from "@hubward/core/internal";

/**
 * The qualifier to add to the query. There is none when the query has its own, which one more would only widen. Throws
 * if those reach further than `owner` and `repo`.
 */
export function scopeOf(query: string, { owner, repo }: Partial<RepositoryName>): string | undefined {
  if (owner === undefined) return undefined;
  const place = repo === undefined ? owner : `${owner}/${repo}`;
  const own = placesOf(query);
  if (own.length === 0) return `${repo === undefined ? "user" : "repo"}:${place}`;
  const outside = own.find(({ value }) => !`${value}/`.toLowerCase().startsWith(`${place}/`.toLowerCase()));
  if (!outside) return undefined;
  throw invalidArguments(
    `The query's ${outside.name}:${outside.value} reaches beyond ${place}`,
    "Say where to search once: in `query`, or with `owner` and `repo`.",
  );
}
