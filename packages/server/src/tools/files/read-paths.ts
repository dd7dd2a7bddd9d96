import type { GetFileContentsOutput } from "@hubward/core";
import type { Context, ReadResult } from "../../operation.ts";
import { requireCommit } from "../commits/version.ts";
import { found } from "../shared/found.ts";
import { listFiles } from "./list-files.ts";
import { pathNotFound } from "./near-paths.ts";
import type { Location } from "./read-file.ts";

/** What `git ls-tree -r --name-only` prints. */
export async function readPaths(
  { repository, path, ref }: Location,
  context: Context,
): Promise<ReadResult<GetFileContentsOutput>> {
  const sha = await requireCommit(context, repository, ref);
  const files = await listFiles(context, { ...repository, sha }, path);
  if (files.length === 0 && path !== "") throw found(await pathNotFound({ repository, path, ref: sha }, context), path);
  return { commit_sha: sha, paths: files.map((file) => file.path), total: files.length };
}
