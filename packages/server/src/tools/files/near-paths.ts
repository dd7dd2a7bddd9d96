import { posix } from "node:path";
import { Failure } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { ifEmpty } from "../commits/refs.ts";
import { ifExists } from "../shared/found.ts";
import type { Location } from "./read-file.ts";
import { readTree } from "./tree.ts";

const MAX_NEAR_PATHS = 5;

/** The paths that the caller may have meant: those that end as theirs does, then those with its last part. */
export async function findNearPaths(
  { repository, path, ref = "HEAD" }: Location,
  { github }: Context,
): Promise<string[] | undefined> {
  const listing = await ifExists(readTree(github, repository, ref, { recursive: true }).catch(ifEmpty));
  if (!listing) return undefined;
  const endingIn = (end: string): string[] =>
    listing.tree
      .map((entry) => entry.path)
      .filter((candidate) => `/${candidate}`.toLowerCase().endsWith(`/${end.toLowerCase()}`));
  const tidy = path
    .trim()
    .replaceAll("\\", "/")
    .replace(/(?::\d+){1,2}$|#L[\dL-]+$/, "");
  const exact = listing.tree.some((entry) => entry.path === path) ? [path] : [];
  return [...new Set([...exact, ...endingIn(tidy), ...endingIn(posix.basename(tidy))])].slice(0, MAX_NEAR_PATHS);
}

export async function pathNotFound(location: Location, context: Context): Promise<Failure | undefined> {
  const near_paths = await findNearPaths(location, context);
  if (!near_paths) return undefined;
  return new Failure(
    "not_found",
    `There is nothing at ${location.path}.`,
    near_paths.length > 0
      ? { hint: "One of `near_paths` may be what you want.", details: { near_paths } }
      : { hint: "List its directory, or try another `ref`." },
  );
}
