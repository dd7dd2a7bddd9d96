import { placesOf, type RepositoryName } from "@hubward/core/internal";

interface Scope {
  /** What to add to the query. There is none when the query has its own, which one more would only widen. */
  qualifier?: string;
  /** Says so, if the query's own qualifiers reach further than `owner` and `repo`. */
  beyond?: string;
}

export function scopeOf(query: string, { owner, repo }: Partial<RepositoryName>): Scope {
  if (owner === undefined) return {};
  const place = repo === undefined ? owner : `${owner}/${repo}`;
  const own = placesOf(query);
  if (own.length === 0) return { qualifier: `${repo === undefined ? "user" : "repo"}:${place}` };
  const outside = own.find(({ value }) => !`${value}/`.toLowerCase().startsWith(`${place}/`.toLowerCase()));
  return { beyond: outside && `The query's ${outside.name}:${outside.value} reaches beyond ${place}` };
}
