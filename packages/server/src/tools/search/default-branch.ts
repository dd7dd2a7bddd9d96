import { invalidArguments, qualifiersOf } from "@hubward/core/internal";

const REVISIONS = ["ref", "branch", "rev"];

/** GitHub would search for such a qualifier as text, and find nothing. `instead` says how to reach another branch. */
export function refuseRevision(query: string, instead: string): void {
  const revision = qualifiersOf(query).find(({ name, value }) => REVISIONS.includes(name) && value !== "");
  if (!revision) return;
  throw invalidArguments(
    `GitHub indexes only the default branch, so a search cannot take ${revision.name}:`,
    `Leave it out, or ${instead}. To find that very text, put it in quotes.`,
  );
}
