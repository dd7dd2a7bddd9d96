import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { readBlob, readPath } from "./blob.ts";
import type { Head } from "./branch.ts";
import type { Base } from "./file-change.ts";
import { openTree } from "./tree.ts";

/** The files at `head`. An empty repository has none. */
export function openBase(github: Reader, repository: RepositoryName, head: Head | undefined): Base {
  return {
    entryAt: head ? openTree(github, repository, head.tree) : async () => undefined,
    read: (sha) => readBlob(github, repository, sha),
    readPath: async (path) => head && readPath(github, { ...repository, path, ref: head.sha }),
  };
}
