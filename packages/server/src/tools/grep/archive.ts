import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
import { codeOf, Failure } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Pack } from "../../code/pack.ts";
import type { CommitName, TreeFile } from "../files/list-files.ts";

const CHUNK_BYTES = 256 * 1024;

/**
 * Adds those of `files` that the commit's archive has unaltered. It can also hold Git LFS objects of any size, so no more
 * than `maxBytes` of it are read.
 */
export async function addFromArchive(
  github: Reader,
  { sha, ...repository }: CommitName,
  files: TreeFile[],
  pack: Pack,
  maxBytes: number,
): Promise<void> {
  const [{ Parser }, archive] = await Promise.all([
    import("tar/parse"),
    github.stream("GET /repos/{owner}/{repo}/tarball/{ref}", { ...repository, ref: sha }),
  ]);
  const byPath = new Map(files.map((file) => [file.path, file]));
  const parser = new Parser({
    onReadEntry(entry) {
      // Everything is in one folder, which is named after the commit.
      const file = byPath.get(entry.path.slice(entry.path.indexOf("/") + 1));
      const blob = file?.size === entry.size ? pack.begin(file) : undefined;
      if (blob) entry.on("end", blob.end).on("data", blob.write);
      else entry.resume();
    },
  });

  let left = maxBytes;
  async function unpack(chunks: AsyncIterable<Buffer>): Promise<void> {
    for await (const chunk of chunks) {
      parser.write(chunk);
      await pack.flush();
      if ((left -= chunk.length) < 0) return;
    }
  }

  await pipeline(archive, createGunzip({ chunkSize: CHUNK_BYTES }), unpack).catch((error: unknown) => {
    if (left < 0) return;
    if (!String(codeOf(error)).startsWith("Z_")) throw error;
    throw new Failure("unavailable", "The commit's archive came damaged.", { hint: "Try again." });
  });
}
