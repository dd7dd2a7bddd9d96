import type { RepositoryName } from "@hubward/core/internal";
import { LRUCache } from "lru-cache";
import pLimit, { type LimitFunction } from "p-limit";
import type { TreeFile } from "../tools/files/list-files.ts";
import { Pack } from "./pack.ts";

const MAX_DISK_BYTES = 4 * 2 ** 30;
/** Each blob is charged this much more, which bounds the memory that knows where they all are. */
const BYTES_A_BLOB = 8 * 1024;
const MAX_REPOSITORIES = 100;
const MAX_LISTED_FILES = 300_000;
const MAX_DOWNLOADS = 4;
const BUFFER_BYTES = 2 ** 20;
const IDLE = { ttl: 30 * 60_000, ttlAutopurge: true, updateAgeOnGet: true };

/** A pack that stays open, and a buffer to read it into. */
export interface Lease {
  pack: Pack;
  buffer: Buffer;
}

/**
 * The code that has been searched, for all callers. Nothing in it says who may read it: a commit's files are asked for
 * only after GitHub has shown that commit to the caller, and blobs only by the SHAs of those files.
 */
export class CodeCache {
  readonly listings: LRUCache<string, TreeFile[]> = new LRUCache({
    ...IDLE,
    maxSize: MAX_LISTED_FILES,
    sizeCalculation: (files) => files.length + 1,
  });
  /** Bounds the memory of downloads, and the disk that is used before it is counted. */
  readonly download: LimitFunction = pLimit(MAX_DOWNLOADS);
  readonly #inUse = new Map<string, { pack: Pack; users: number }>();
  readonly #packs: LRUCache<string, Pack>;
  /** A buffer that has lasted through a search would be freed only by a full collection, so it serves the next. */
  #spare: Buffer | undefined;

  constructor(maxBytes: number = MAX_DISK_BYTES) {
    this.#packs = new LRUCache({
      ...IDLE,
      max: MAX_REPOSITORIES,
      maxSize: maxBytes,
      sizeCalculation: ({ bytes, count }) => bytes + (count + 1) * BYTES_A_BLOB,
      dispose: (pack, key) => void (this.#inUse.has(key) || pack.close()),
    });
  }

  /** A repository has one pack, so a new commit costs only the files that it has changed. */
  async withPack<Result>({ owner, repo }: RepositoryName, use: (lease: Lease) => Promise<Result>): Promise<Result> {
    const key = `${owner}/${repo}`.toLowerCase();
    const held = this.#inUse.get(key) ?? { pack: this.#packs.get(key) ?? new Pack(), users: 0 };
    this.#inUse.set(key, held);
    held.users++;
    const buffer = this.#spare ?? Buffer.allocUnsafeSlow(BUFFER_BYTES);
    this.#spare = undefined;
    try {
      return await use({ pack: held.pack, buffer });
    } finally {
      this.#spare = buffer;
      // It is weighed anew, and may be too heavy to keep.
      this.#packs.delete(key);
      if (held.pack.count > 0) this.#packs.set(key, held.pack);
      if (--held.users === 0) this.#inUse.delete(key);
      if (held.users === 0 && !this.#packs.has(key)) await held.pack.close();
    }
  }

  close(): void {
    this.#packs.clear();
    this.listings.clear();
  }
}
