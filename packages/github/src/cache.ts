import { LRUCache } from "lru-cache";
import { MAX_BODY_BYTES } from "./body.ts";
import { coversBody } from "./etag.ts";
import type { Headers, Reply } from "./reply.ts";

const MAX_BYTES = 32 * 2 ** 20;
const LARGE_BYTES = 4 * 2 ** 20;
const LARGE_IDLE_MS = 5 * 60_000;
/** Roughly what the objects around an entry weigh, so that many tiny replies are bounded too. */
const ENTRY_OVERHEAD = 1024;

interface Entry {
  etag: string;
  /** Those that describe the body, which a 304 need not repeat. */
  headers: Headers;
  body: Uint8Array;
}

/** Replies by ETag. None is an answer before GitHub confirms it, so the cache saves rate limit and is never out of date. */
export class ReplyCache {
  readonly #small = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length + ENTRY_OVERHEAD,
  });
  /** A large file is asked for again with each page. It is kept apart, to push out nothing else, and only while in use. */
  readonly #large = new LRUCache<string, Entry>({
    maxSize: MAX_BODY_BYTES,
    sizeCalculation: ({ body }) => body.length,
    ttl: LARGE_IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  /** The body last seen, which GitHub has not confirmed since. */
  peek(key: string): Buffer | undefined {
    const known = this.#small.peek(key);
    return known && Buffer.from(known.body);
  }

  /** Calls `send` with the headers that make it conditional, and turns a 304 back into the reply it confirms. */
  async revalidate(
    key: string,
    url: URL,
    send: (conditions: Record<string, string>) => Promise<Reply>,
  ): Promise<Reply> {
    const known = this.#small.get(key) ?? this.#large.get(key);
    const reply = await send(known ? { "if-none-match": known.etag } : {});
    const forget = (): void => {
      this.#small.delete(key);
      this.#large.delete(key);
    };
    if (known && reply.status === 304) {
      return { status: 200, headers: { ...known.headers, ...reply.headers }, body: Buffer.from(known.body), forget };
    }
    const { etag, link, "x-github-sso": sso } = reply.headers;
    if (reply.status === 200) forget();
    if (reply.status === 200 && etag !== undefined && coversBody(etag, url, reply)) {
      const entries = reply.body.length > LARGE_BYTES ? this.#large : this.#small;
      // A copy, since a small Buffer keeps alive the whole slab that it was cut from.
      entries.set(key, { etag, headers: { link, "x-github-sso": sso }, body: new Uint8Array(reply.body) });
    }
    return { ...reply, forget };
  }
}
