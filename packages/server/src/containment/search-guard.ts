import { allowsRepository, confineQuery, Failure, placesOf } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Confinement } from "./confinement.ts";

/** As many as GitHub's search gives. */
const MAX_LISTED = 1000;
/** More would make an address too long. */
const MAX_NAMED = 100;

/**
 * `query`, unable to find anything outside the patterns. GitHub's search has no wildcards, and searching the whole owner
 * would show by its counts what the other repositories hold, so a pattern such as `acme/svc-*` is spelt out.
 */
export async function confineSearch(
  query: string,
  { patterns, github }: Confinement,
  options: { advanced: boolean },
): Promise<string> {
  const confined = confineQuery(query, patterns, options);
  const isPartial = (owner: string): boolean =>
    !patterns.includes(`${owner}/*`) && patterns.some((one) => one.startsWith(`${owner}/`) && one.includes("*"));
  const owners = new Set(placesOf(confined).flatMap(({ name, value }) => (name === "repo" ? [] : value.toLowerCase())));
  const partial = [...owners].filter(isPartial);
  if (partial.length === 0) return confined;

  const listed = await Promise.all(partial.map((owner) => listRepositories(owner, github)));
  const named = listed.flat().filter((name) => allowsRepository(patterns, name));
  if (named.length > MAX_NAMED) throw tooMany();
  const kept = patterns.filter((one) => !one.includes("*") || !partial.some((owner) => one.startsWith(`${owner}/`)));
  return confineQuery(query, [...kept, ...named], options);
}

async function listRepositories(owner: string, github: Reader): Promise<string[]> {
  const names: string[] = [];
  for (let page = 1; ; page++) {
    const asked = { q: `user:${owner} fork:true`, per_page: 100, page };
    const { items, total_count: total } = await github.rest("GET /search/repositories", asked);
    if (total > MAX_LISTED) throw tooMany();
    names.push(...items.map(({ full_name }) => full_name.toLowerCase()));
    if (items.length === 0 || names.length >= total) return names;
  }
}

function tooMany(): Failure {
  return new Failure("too_large", "This search would have to name too many repositories.", {
    hint: "Name one in the query with repo:OWNER/NAME, and use no OR or NOT.",
  });
}
