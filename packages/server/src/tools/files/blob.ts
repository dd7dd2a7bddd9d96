import { isUtf8 } from "node:buffer";
import { createHash } from "node:crypto";
import type { RepositoryName } from "@hubward/core";
import type { Reader } from "@hubward/github";

export const MIB: number = 2 ** 20;

export function readBlob(github: Reader, repository: RepositoryName, sha: string): Promise<Buffer> {
  const accept = "application/vnd.github.raw+json";
  return github.bytes("GET /repos/{owner}/{repo}/git/blobs/{file_sha}", { ...repository, file_sha: sha }, { accept });
}

/** The name that git gives to these bytes. */
export function blobSha(bytes: Buffer): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}

/** The bytes as a string, if they are text that encodes back to exactly them. */
export function textOf(bytes: Buffer): string | undefined {
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}
