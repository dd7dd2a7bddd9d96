import { posix } from "node:path";
import type { GetFileContentsOutput } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { ReadResult, Context } from "../../operation.ts";
import type { Location } from "./read-file.ts";
import { MODES, readTree } from "./tree.ts";

/** The contents API lists no more, and does not say so. */
const MAX_ENTRIES = 1000;

const TYPES: Record<string, string> = {
  [MODES.dir]: "dir",
  [MODES.symlink]: "symlink",
  [MODES.submodule]: "submodule",
};

export async function readDirectory(
  { sha, entries = [] }: Pick<Schemas["content-tree"], "sha" | "entries">,
  { repository, path }: Location,
  { github, warn }: Context,
): Promise<ReadResult<GetFileContentsOutput>> {
  const listed = entries.map((entry) => ({
    ...entry,
    // GitHub lists a submodule as a file that cannot be downloaded.
    type: entry.type === "file" && entry.download_url === null ? "submodule" : entry.type,
    size: entry.download_url === null ? undefined : entry.size,
    // In a private repository the query is a token.
    download_url: entry.download_url?.split("?")[0],
  }));
  if (listed.length < MAX_ENTRIES) return { items: listed };

  const { tree, truncated } = await readTree(github, repository, sha);
  if (truncated) warn(`GitHub lists only the first ${tree.length} entries of this directory.`);
  const items = tree.map((entry) => ({
    type: TYPES[entry.mode] ?? "file",
    name: entry.path,
    path: posix.join(path, entry.path),
    size: entry.size,
    sha: entry.sha,
  }));
  return { items, total: items.length };
}
