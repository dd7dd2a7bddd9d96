import { Readable } from "node:stream";
import { messageOf, proxySettings } from "@hubward/core/internal";
import type { Dispatcher } from "undici";
import { NotSent } from "../not-sent.ts";

export type Reply = Dispatcher.ResponseData;

export interface Exchange {
  method: "GET" | "POST" | "DELETE";
  headers: Headers;
  body?: string;
  signal?: AbortSignal;
}

const MAX_REDIRECTS = 5;

/** The connections to one URL, through `HTTPS_PROXY` if it is set. `fetch` would give up after five silent minutes. */
export class HttpPool {
  readonly #url: URL;
  #agent: Promise<Dispatcher> | undefined;

  constructor(url: URL) {
    this.#url = url;
  }

  /** Throws `NotSent` if it fails before it has a connection. */
  async request(exchange: Exchange): Promise<Reply> {
    let url = this.#url;
    for (let redirects = 0; ; redirects++) {
      const reply = await this.#send(url, exchange);
      const isRedirect = (reply.statusCode === 307 || reply.statusCode === 308) && redirects < MAX_REDIRECTS;
      const next = isRedirect ? URL.parse(String(reply.headers.location), url.href) : null;
      // The headers hold credentials for this origin alone.
      if (next?.origin !== url.origin) return reply;
      await reply.body.dump();
      url = next;
    }
  }

  async close(): Promise<void> {
    await (await this.#agent?.catch(() => undefined))?.destroy();
  }

  async #send({ origin, pathname, search }: URL, { method, headers, body, signal }: Exchange): Promise<Reply> {
    let isConnected = false;
    // undici reads a body only when it has a connection, through any proxy and past the TLS handshake.
    function* chunks(): Generator<Buffer> {
      isConnected = true;
      yield Buffer.from(body ?? "");
    }
    const sending = body === undefined ? undefined : { "content-length": String(Buffer.byteLength(body)) };
    try {
      return await (
        await (this.#agent ??= this.#open())
      ).request({
        origin,
        path: pathname + search,
        method,
        headers: { "user-agent": "hubward", ...Object.fromEntries(headers), ...sending },
        body: sending && Readable.from(chunks(), { objectMode: false }),
        signal,
      });
    } catch (error) {
      throw isConnected ? error : new NotSent(messageOf(error), { cause: error });
    }
  }

  async #open(): Promise<Dispatcher> {
    // A bundler's lazy chunk of a CommonJS package has only the default export.
    const { EnvHttpProxyAgent } = (await import("undici")).default;
    const proxy = proxySettings(this.#url.protocol === "https:" ? process.env : {});
    return new EnvHttpProxyAgent({ ...proxy, headersTimeout: 0, bodyTimeout: 0 });
  }
}
