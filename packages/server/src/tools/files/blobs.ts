import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { type BlobText, readBlobTexts } from "./blob-texts.ts";
import { MIB, readBlob } from "./blob.ts";
import { type FileChange, formerOf, type Version } from "./file-change.ts";
import type { TreeEntry } from "./tree.ts";

/** So few files are read one by one, which a repeat gets from the cache. */
export const FEW_FILES = 3;

/** The contents of a repository's files, for the span of one plan. */
export interface Blobs {
  /** Reads in a few requests those that are small enough to show. */
  prefetch: (files: (Version | undefined)[]) => Promise<void>;
  read: (file: Version) => Promise<Buffer>;
  /** `file` with as much of its content as a preview shows. */
  readShown: (file: Version) => Promise<Version>;
}

export function openBlobs(github: Reader, repository: RepositoryName): Blobs {
  const known = new Map<string, BlobText>();
  const read: Blobs["read"] = async ({ sha, bytes }) => {
    const text = bytes ?? known.get(sha);
    if (text instanceof Buffer) return text;
    const whole = await readBlob(github, repository, sha);
    known.set(sha, whole);
    return whole;
  };
  return {
    read,
    async prefetch(files) {
      const wanted = files.flatMap((file) =>
        file && !file.bytes && isShown(file) && !known.has(file.sha) ? file : [],
      );
      if (wanted.length <= FEW_FILES) return;
      for (const [sha, text] of await readBlobTexts(github, repository, wanted)) known.set(sha, text);
    },
    async readShown(file) {
      if (!isShown(file)) return file;
      return known.get(file.sha) === "binary" ? { ...file, isBinary: true } : { ...file, bytes: await read(file) };
    },
  };
}

/** `changes` with the contents that their diffs need. A file that only moves or changes its mode needs none. */
export async function readShownContents(changes: FileChange[], blobs: Blobs): Promise<FileChange[]> {
  const movedAway = new Set(changes.map(({ source }) => source?.isMoved && source.path));
  const hasDiff = (change: FileChange): boolean =>
    formerOf(change)?.sha !== change.after?.sha && (change.after !== undefined || !movedAway.has(change.path));
  await blobs.prefetch(changes.filter(hasDiff).flatMap((change) => [formerOf(change), change.after]));
  return Promise.all(
    changes.map(async (change) => {
      if (!hasDiff(change)) return change;
      const [former, after] = await Promise.all(
        [formerOf(change), change.after].map(async (file) => file && blobs.readShown(file)),
      );
      const { source } = change;
      return source && former
        ? { ...change, after, source: { ...source, file: former } }
        : { ...change, after, before: former };
    }),
  );
}

function isShown({ size }: TreeEntry): boolean {
  return size !== undefined && size <= MIB;
}
