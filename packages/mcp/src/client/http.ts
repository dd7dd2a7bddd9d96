import { setTimeout as delay } from "node:timers/promises";
import { messageOf, stringifyJson } from "@hubward/core/internal";
import {
  type JSONRPCMessage,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  type RequestId,
  type Transport,
  type TransportSendOptions,
} from "@modelcontextprotocol/client";
import { cancelledId, isRequest } from "../message.ts";
import { NotSent } from "../not-sent.ts";
import { readFrame } from "./frames.ts";
import { type Exchange, HttpPool, type Reply } from "./http-pool.ts";
import { type Bookmark, isEventStream, isSessionGone, readEvents, readText, statusError } from "./http-reply.ts";

const INITIALIZED = { jsonrpc: "2.0", method: "notifications/initialized" } as const;
/** For what a server does at once: a handshake, or taking a message that has no answer. */
const PROMPT_MS = 60_000;
/** For what nobody waits for: a session's end, or a stream's after its answer. */
const COURTESY_MS = 1000;
const RESUME_MS = 100;
const LONGEST_PAUSE_MS = 30_000;

/**
 * A server at a Streamable HTTP endpoint. The SDK's transport leaves a call waiting when its stream ends, gives up on an
 * expired session, rounds big integers, and cannot say whether a request has left.
 */
export class HttpTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  /** Called when a new session has taken the place of an expired one, with none of its state. */
  onrenew?: () => void;
  readonly hasPerRequestStream = true;

  readonly #pool: HttpPool;
  readonly #headers: Record<string, string>;
  readonly #running = new Map<RequestId | undefined, AbortController>();
  #session: string | undefined;
  #revision: string | undefined;
  #handshake: JSONRPCRequest | undefined;
  #renewal: Promise<void> | undefined;
  #isClosed = false;

  constructor(url: URL, headers: Record<string, string> = {}) {
    this.#pool = new HttpPool(url);
    this.#headers = headers;
  }

  async start(): Promise<void> {}

  setProtocolVersion(revision: string): void {
    this.#revision = revision;
  }

  /** For a request, it settles only with the answer, so that its failure is the request's. */
  async send(message: JSONRPCMessage, options: TransportSendOptions = {}): Promise<void> {
    if (!isRequest(message)) return this.#tell(message);
    const controller = new AbortController();
    this.#running.set(message.id, controller);
    options.requestSignal?.addEventListener("abort", () => controller.abort());
    const session = this.#session;
    try {
      await this.#ask(message, controller, options.headers).catch(async (error: unknown) => {
        if (session === undefined || !isSessionGone(error)) throw error;
        await this.#renew(session);
        await this.#ask(message, controller, options.headers);
      });
    } finally {
      this.#running.delete(message.id);
    }
    options.onRequestStreamEnd?.();
  }

  async close(): Promise<void> {
    if (this.#isClosed) return;
    this.#isClosed = true;
    // A server that has gone keeps no session either.
    if (this.#session !== undefined)
      await this.#request({ method: "DELETE", signal: AbortSignal.timeout(COURTESY_MS) })
        .then(readText)
        .catch(() => {});
    await this.#pool.close();
    this.onclose?.();
  }

  async #tell(message: JSONRPCMessage): Promise<void> {
    try {
      const reply = await this.#post(message, AbortSignal.timeout(PROMPT_MS));
      const text = await readText(reply);
      if (reply.statusCode >= 300) throw statusError(reply, text);
    } finally {
      // A cancelled request is never answered, so its stream might stay open for good.
      this.#running.get(cancelledId(message))?.abort();
    }
    if ("method" in message && message.method === INITIALIZED.method) void this.#listen();
  }

  async #ask(request: JSONRPCRequest, controller: AbortController, headers?: Record<string, string>): Promise<void> {
    const { signal } = controller;
    const reply = await this.#post(request, signal, { ...headers, ...modernHeaders(request) });
    if (request.method === "initialize" && reply.statusCode === 200) {
      this.#handshake = request;
      this.#session = [reply.headers["mcp-session-id"]].flat()[0] || undefined;
    }
    const answers = (message: JSONRPCMessage): boolean => !("method" in message) && message.id === request.id;

    if (!isEventStream(reply)) {
      const text = await readText(reply);
      const messages = readFrame(text);
      const failure = reply.statusCode >= 300 ? statusError(reply, text) : undefined;
      // Other statuses speak of the way to the server, whatever their body holds.
      const isServers = (reply.statusCode === 400 && !isSessionGone(failure)) || reply.statusCode === 500;
      if (failure && !(isServers && messages.some(answers))) throw failure;
      if (!messages.some(answers)) throw new Error("its reply holds no answer");
      return messages.forEach((message) => this.onmessage?.(message));
    }

    let isAnswered = false;
    const deliver = (message: JSONRPCMessage): void => {
      if (answers(message)) {
        isAnswered = true;
        setTimeout(() => controller.abort(), COURTESY_MS).unref();
      }
      this.onmessage?.(message);
    };
    const bookmark: Bookmark = {};
    for (let stream: Reply | undefined = reply; stream;) {
      const before = bookmark.lastEventId;
      await readEvents(stream, bookmark, deliver);
      if (isAnswered) return;
      // A server may end a stream to be polled, and then says where and when to go on.
      if (bookmark.lastEventId === undefined || (bookmark.lastEventId === before && bookmark.retryMs === undefined))
        break;
      await delay(bookmark.retryMs ?? RESUME_MS, undefined, { signal });
      stream = await this.#openStream(bookmark, signal).catch(() => undefined);
    }
    throw new Error("its event stream ended before the answer");
  }

  /** Keeps open the stream on which a legacy server speaks outside any request, if it has one. */
  async #listen(): Promise<void> {
    const session = this.#session;
    const bookmark: Bookmark = {};
    let hasOpened = false;
    for (let pauseMs = RESUME_MS; !this.#isClosed && this.#session === session; pauseMs *= 2) {
      const openedAt = Date.now();
      try {
        const stream = await this.#openStream(bookmark);
        hasOpened = true;
        await readEvents(stream, bookmark, (message) => this.onmessage?.(message));
      } catch (error) {
        if (!hasOpened) return;
        bookmark.lastEventId = undefined;
        if (session !== undefined && isSessionGone(error)) await this.#renew(session).catch(() => {});
      }
      if (Date.now() - openedAt > LONGEST_PAUSE_MS) pauseMs = RESUME_MS;
      await delay(Math.min(Math.max(pauseMs, bookmark.retryMs ?? 0), LONGEST_PAUSE_MS), undefined, { ref: false });
    }
  }

  async #openStream({ lastEventId }: Bookmark, signal?: AbortSignal): Promise<Reply> {
    const headers = { accept: "text/event-stream", ...(lastEventId && { "last-event-id": lastEventId }) };
    const reply = await this.#request({ method: "GET", signal }, headers);
    if (!isEventStream(reply)) throw statusError(reply, await readText(reply));
    return reply;
  }

  /** Requests that find the same session gone share one new one. */
  async #renew(expired: string): Promise<void> {
    if (this.#session === expired) this.#renewal ??= this.#shakeHands().finally(() => (this.#renewal = undefined));
    await this.#renewal?.catch((error: unknown) => {
      throw new NotSent(messageOf(error), { cause: error });
    });
  }

  async #shakeHands(): Promise<void> {
    if (!this.#handshake) return;
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), PROMPT_MS);
    // The client has had its answer to this request, and passes over a second.
    await this.#ask(this.#handshake, controller).finally(() => clearTimeout(timer));
    await this.#tell(INITIALIZED);
    this.onrenew?.();
  }

  #post(message: JSONRPCMessage, signal: AbortSignal, headers?: Record<string, string>): Promise<Reply> {
    const isHandshake = isRequest(message) && message.method === "initialize";
    const own = { ...headers, "content-type": "application/json", accept: "application/json, text/event-stream" };
    return this.#request({ method: "POST", body: stringifyJson(message), signal }, own, !isHandshake);
  }

  #request(exchange: Omit<Exchange, "headers">, own: Record<string, string> = {}, inSession = true): Promise<Reply> {
    const headers = new Headers(this.#headers);
    if (inSession && this.#session) headers.set("mcp-session-id", this.#session);
    if (inSession && this.#revision) headers.set("mcp-protocol-version", this.#revision);
    for (const [name, value] of Object.entries(own)) headers.set(name, value);
    return this.#pool.request({ ...exchange, headers });
  }
}

/** The modern era repeats parts of a request in its headers. */
function modernHeaders({ method, params }: JSONRPCRequest): Record<string, string> {
  const revision = params?._meta?.[PROTOCOL_VERSION_META_KEY];
  if (typeof revision !== "string") return {};
  const name = params?.name ?? params?.uri;
  return {
    "mcp-protocol-version": revision,
    "mcp-method": method,
    ...(typeof name === "string" && { "mcp-name": toHeaderValue(name) }),
  };
}

function toHeaderValue(text: string): string {
  const isPlain = /^[ -~]+$/.test(text) && text === text.trim() && !text.startsWith("=?base64?");
  return isPlain ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}
