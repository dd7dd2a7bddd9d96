import { mapValues, type ProxySettings } from "@hubward/core/internal";
import type { Dispatcher } from "undici";
import { collect, decompress } from "./body.ts";
import { NetworkFailure, TooSlow } from "./network-failure.ts";
import { isWebPage, type Reply } from "./reply.ts";
import type { Request } from "./request.ts";

/** An agent thinks between calls for longer than undici's 4 s, and each new connection costs a handshake. */
const KEEP_ALIVE_MS = 15_000;
const EMPTY = Buffer.alloc(0);

/** The connection pool. It sends a request exactly as given, once, and knows nothing of GitHub. */
export class Transport {
  readonly #proxy: ProxySettings;
  readonly #timeoutMs: number;
  readonly #deadlineMs: number;
  readonly #writes = new Set<Promise<Reply>>();
  #pool: Promise<Dispatcher> | undefined;

  constructor(proxy: ProxySettings, timeoutMs: number, deadlineMs: number) {
    this.#proxy = proxy;
    this.#timeoutMs = timeoutMs;
    this.#deadlineMs = deadlineMs;
  }

  /** `signal` does not apply to a write: abandoning one would only lose its outcome. */
  send(request: Request, signal: AbortSignal | undefined): Promise<Reply> {
    if (request.kind !== "write") return this.#inTime(request, signal);
    const reply = this.#inTime(request, undefined).finally(() => this.#writes.delete(reply));
    this.#writes.add(reply);
    return reply;
  }

  async close(): Promise<void> {
    while (this.#writes.size > 0) await Promise.allSettled(this.#writes);
    await (await this.#pool)?.destroy();
  }

  /** A reply that trickles never meets the timeout. A download's body is read after this has returned, so it may go on. */
  async #inTime(request: Request, signal: AbortSignal | undefined): Promise<Reply> {
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(new TooSlow(this.#deadlineMs)), this.#deadlineMs);
    try {
      return await this.#exchange(request, signal, deadline.signal);
    } finally {
      clearTimeout(timer);
    }
  }

  async #exchange(request: Request, cancelled: AbortSignal | undefined, deadline: AbortSignal): Promise<Reply> {
    const { kind, method, url } = request;
    const pool = await (this.#pool ??= this.#openPool());
    let mayHaveWritten = false;
    const fail = (error: unknown): never => {
      cancelled?.throwIfAborted();
      throw new NetworkFailure(error, request, { mayHaveWritten, timeoutMs: this.#timeoutMs });
    };

    const dispatcher = kind === "write" ? pool.compose(onceConnected(() => (mayHaveWritten = true))) : pool;
    const signal = cancelled ? AbortSignal.any([cancelled, deadline]) : deadline;
    const path = url.pathname + url.search;
    const response = await dispatcher
      .request({ origin: url.origin, path, method, headers: request.headers, body: request.body, signal })
      .catch(fail);

    const status = response.statusCode;
    const headers = mapValues(response.headers, (value) => (Array.isArray(value) ? value.join(", ") : value));
    if (status >= 300 || status === 204 || status === 205) {
      // The status is the answer, whatever becomes of the body.
      return { status, headers, body: await collect(response.body, headers).catch(() => EMPTY) };
    }
    if (kind === "download" && !isWebPage({ status, headers })) {
      return { status, headers, body: EMPTY, stream: catching(decompress(response.body, headers), fail) };
    }
    return { status, headers, body: await collect(response.body, headers).catch(fail) };
  }

  /** undici takes longer to load than all the rest, so it waits for the first request. */
  async #openPool(): Promise<Dispatcher> {
    // A bundler's lazy chunk of a CommonJS package has only the default export.
    const { EnvHttpProxyAgent, Pool } = (await import("undici")).default;
    const timeout = this.#timeoutMs;
    return new EnvHttpProxyAgent({
      ...this.#proxy,
      keepAliveTimeout: KEEP_ALIVE_MS,
      headersTimeout: timeout,
      bodyTimeout: timeout,
      connect: { timeout },
      proxyTls: { timeout },
      clientFactory: (origin, options) => new Pool(origin, { ...options, headersTimeout: timeout }),
    });
  }
}

/** undici starts a request only when it has a connection, through any proxy and past the TLS handshake. */
function onceConnected(notify: () => void): Dispatcher.DispatcherComposeInterceptor {
  return (dispatch) => (options, handler) =>
    dispatch(options, {
      onRequestStart(controller, context) {
        notify();
        handler.onRequestStart?.(controller, context);
      },
      onResponseStart: handler.onResponseStart?.bind(handler),
      onResponseData: handler.onResponseData?.bind(handler),
      onResponseEnd: handler.onResponseEnd?.bind(handler),
      onResponseError: handler.onResponseError?.bind(handler),
    });
}

async function* catching<T>(items: AsyncIterable<T>, fail: (error: unknown) => never): AsyncIterable<T> {
  try {
    yield* items;
  } catch (error) {
    fail(error);
  }
}
