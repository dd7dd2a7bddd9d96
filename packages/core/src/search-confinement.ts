import { allowsRepository, repositoryNotAllowed, type RepositoryPatterns } from "./repositories.ts";
import { isBalanced, mentionsPlace, placesOf, type Qualifier, withoutPlaces } from "./search-query.ts";
import { invalidArguments } from "./validate.ts";

/**
 * `query`, limited to `patterns`. A glob becomes its whole owner, so the caller must narrow or refuse a partial one.
 *
 * A classic search joins all its places with OR, so the query's own are replaced. An advanced one has real groups, so
 * the query becomes one.
 */
export function confineQuery(query: string, patterns: RepositoryPatterns, { advanced }: { advanced: boolean }): string {
  const own = placesOf(query).flatMap((place) => within(place, patterns));
  const reachesFurther = own.length === 0 || (advanced && /\b(OR|NOT)\b/.test(query));
  const places = [...new Set((reachesFurther ? patterns : own).map(toQualifier))];
  if (places.length === 0) throw repositoryNotAllowed("Any search", patterns);
  const rest = advanced ? query : withoutPlaces(query);
  // What we take for part of an unclosed phrase, GitHub may take for a place.
  if (!isBalanced(rest) && (advanced || mentionsPlace(rest)))
    throw invalidArguments("The query has a parenthesis or a quotation mark without its partner");
  return advanced ? `(${places.join(" OR ")}) (${rest})` : `${places.join(" ")} ${rest}`.trim();
}

/** The part of a place that may be searched. */
function within({ name, value }: Qualifier, patterns: RepositoryPatterns): RepositoryPatterns {
  const allowed =
    name === "repo"
      ? [value].filter((repository) => allowsRepository(patterns, repository))
      : patterns.filter((pattern) => pattern.split("/")[0] === value.toLowerCase());
  if (allowed.length === 0) throw repositoryNotAllowed(`The query's ${name}:${value}`, patterns);
  return allowed;
}

function toQualifier(pattern: string): string {
  return pattern.includes("*") ? `user:${pattern.split("/")[0]}` : `repo:${pattern}`;
}
