import { randomUUID } from "node:crypto";
import type { RequestListener } from "node:http";
import { pipeline, Readable } from "node:stream";
import { LRUCache } from "lru-cache";

const LINK_LIFETIME_MS = 60_000;

export interface Download {
  contentType: string;
  /** Called for each request, and read only as fast as the client reads. */
  content: () => Iterable<Uint8Array>;
}

/** Where downloads are redirected to. Like GitHub's, it is another origin, and takes a signature in place of a token. */
export class Storage {
  readonly #origin: string;
  readonly #links = new LRUCache<string, Download>({ max: 10_000, ttl: LINK_LIFETIME_MS });

  constructor(origin: string) {
    this.#origin = origin;
  }

  linkTo(name: string, download: Download): string {
    const path = `/${encodeURIComponent(name)}?sig=${randomUUID()}`;
    this.#links.set(path, download);
    return this.#origin + path;
  }

  readonly serve: RequestListener = ({ url = "", headers }, response) => {
    const download = this.#links.get(url);
    if (headers.authorization !== undefined) return void response.writeHead(401).end("This host takes no token.");
    if (!download) return void response.writeHead(403).end("The signature is wrong or has expired.");
    response.writeHead(200, { "content-type": download.contentType });
    // A client may hang up once it has read enough.
    pipeline(Readable.from(download.content(), { objectMode: false }), response, () => {});
  };
}
