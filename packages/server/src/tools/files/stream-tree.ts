import { Failure, isObject, type JsonObject, type RepositoryName } from "@hubward/core/internal";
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
  parser.onValue = ({ value }: { value?: unknown }) => {
    if (isObject(value)) entries.push(toEntry(value));
    else truncated = value;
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

function toEntry({ path, mode, sha, size = 0 }: JsonObject): ListedEntry {
  return { path: String(path), mode: String(mode), sha: String(sha), size: Number(size) };
}
