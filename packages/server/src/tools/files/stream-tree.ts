import { Failure, isObject, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";

export interface ListedEntry {
  path: string;
  mode: string;
  sha: string;
  size: number;
}

/**
 * All that is below a tree, or nothing if GitHub cuts the listing. It is parsed as it comes: read whole, a long one would
 * take several times the memory, and keep other calls waiting.
 */
export async function streamTree(
  github: Reader,
  repository: RepositoryName,
  tree_sha: string,
): Promise<ListedEntry[] | undefined> {
  const { JSONParser } = await import("@streamparser/json");
  const entries: ListedEntry[] = [];
  let truncated: unknown;
  const parser = new JSONParser({ paths: ["$.tree.*", "$.truncated"], keepStack: false });
  parser.onValue = ({ value }) => {
    if (!isObject(value)) truncated = value;
    else
      entries.push({
        path: String(value.path),
        mode: String(value.mode),
        sha: String(value.sha),
        size: Number(value.size ?? 0),
      });
  };
  // A parser that has met a fault never ends.
  parser.onError = () => {};
  const params = { ...repository, tree_sha, recursive: "1" };
  for await (const chunk of await github.stream("GET /repos/{owner}/{repo}/git/trees/{tree_sha}", params))
    parser.write(chunk);
  if (!parser.isEnded || typeof truncated !== "boolean")
    throw new Failure("unavailable", "GitHub's listing of the tree was unreadable.", { hint: "Try again." });
  return truncated ? undefined : entries;
}
