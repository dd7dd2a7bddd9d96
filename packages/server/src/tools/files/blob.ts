import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { ifExists } from "../shared/found.ts";

export const MIB: number = 2 ** 20;

const RAW = { accept: "application/vnd.github.raw+json" };

export function readBlob(github: Reader, repository: RepositoryName, sha: string): Promise<Buffer> {
  return github.bytes("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", { ...repository, file_sha: sha }, RAW);
}

/** What GitHub serves for a path. It follows a symlink, and lists a directory. */
export function readPath(
  github: Reader,
  place: RepositoryName & { path: string; ref: string },
): Promise<Buffer | undefined> {
  return ifExists(github.bytes("GET /repos/{owner}/{repo}/contents/{path}", place, RAW));
}

/** The name that git gives to these bytes. */
export function blobSha(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** The bytes as a string, if they are text that encodes back to exactly them. */
export function textOf(bytes: Buffer): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}
