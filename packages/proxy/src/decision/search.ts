import { allowsRepository, confineQuery, Failure, placesOf, type RepositoryPatterns } from "@hubward/core/internal";
import { argumentRejected } from "./call.ts";

/**
 * `query`, unable to find anything outside `patterns`. Rows cannot be filtered in another server's answer, so a query is
 * refused unless it is confined under classic and advanced search alike.
 */
export function confineSearch(query: string, patterns: RepositoryPatterns, repository: string | undefined): string {
  if (/\b(OR|NOT)\b/.test(query)) {
    throw argumentRejected(
      ["`query` uses OR or NOT, which could reach other repositories"],
      "Make one search for each alternative, and leave things out with a minus sign.",
    );
  }
  const confined = confine(
    repository !== undefined && placesOf(query).length === 0 ? `repo:${repository} ${query}` : query,
    patterns,
  );
  const places = placesOf(confined);
  if (
    places.length !== confined.match(/(?<![\w.-])(repo|org|user|owner):/gi)?.length ||
    /[\w)"]-(repo|org|user|owner):/i.test(confined)
  ) {
    throw argumentRejected(["`query` names a repository or an owner inside quotation marks or another word"]);
  }
  const wide = places.find(
    ({ name, value }) => !(name === "repo" ? allowsRepository(patterns, value) : patterns.includes(`${value}/*`)),
  );
  if (wide)
    throw argumentRejected(
      [`\`query\` would search all of ${wide.value}`],
      `Name one of these with repo:OWNER/NAME: ${patterns.join(", ")}.`,
    );
  return confined;
}

function confine(query: string, patterns: RepositoryPatterns): string {
  try {
    return confineQuery(query, patterns, { advanced: false });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw argumentRejected([`\`query\` names a place outside ${patterns.join(", ")}`]);
  }
}
