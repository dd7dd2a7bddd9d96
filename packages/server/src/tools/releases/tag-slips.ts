import type { RepositoryName } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { looksLikeRef } from "../commits/branch-slips.ts";

/** Only so many tags are compared, to keep this to one request. */
const MAX_LISTED = 100;

/** For a tag that does not exist yet, and that a release would make. */
export async function warnOfTagSlip(repository: RepositoryName, tag: string, { github, warn }: Context): Promise<void> {
  if (looksLikeRef(tag) || /^tags\/|^(?:main|master|head)$/i.test(tag))
    return warn(`Git can confuse a tag called ${tag} with another ref.`);
  const tags = await github.rest("GET /repos/{owner}/{repo}/tags", { ...repository, per_page: MAX_LISTED });
  const twin = tags.find(({ name }) => versionOf(name) === versionOf(tag));
  if (twin) warn(`${tag} would be a new tag beside ${twin.name}.`);
}

function versionOf(tag: string): string {
  return tag.toLowerCase().replace(/^v(?=\d)/, "");
}
