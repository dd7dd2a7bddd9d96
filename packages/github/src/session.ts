import { hash } from "node:crypto";
import { setMaxListeners } from "node:events";
import { Failure, parseJson } from "@hubward/core/internal";
import pLimit, { type LimitFunction } from "p-limit";
import { adviseOn } from "./advice.ts";
import type { ReplyCache } from "./cache.ts";
import type { Clock } from "./clock.ts";
import { GitHubError, quote, unanswered } from "./errors.ts";
import { explain } from "./explain.ts";
import type { Grants } from "./grants.ts";
import { type Guard, guarded } from "./guard.ts";
import { type Host, isApiUrl } from "./host.ts";
import type { Pace } from "./pace.ts";
import { bucketOf, isRateLimit, RateLimited, type RateLimits } from "./rate-limits.ts";
import { follow, isRedirect } from "./redirects.ts";
import { isWebPage, type Reply } from "./reply.ts";
import type { Request } from "./request.ts";
import { MAX_WRITE_WAIT_MS, type Patience, retryRead, retryWrite } from "./retry.ts";
import type { Transport } from "./transport.ts";

const API_VERSION = "2022-11-28";
/** So that one call does not use up what its token is allowed. */
const MAX_CONCURRENT = 16;

/** Who is asking. Cheap to make: use one for each tool call. */
export interface Access {
  /** Without one, only public things can be read. */
  token?: string;
  /** Cancels reads, and writes that have not been sent. They reject with its reason. */
  signal?: AbortSignal;
  /** No request is tried again after a failure that may pass. */
  neverRetry?: boolean;
  /** A read may join the same read of another such session with this token, as the steps of a change set do. */
  sharesReads?: boolean;
  /** Hears of answers that are incomplete. */
  warn?(message: string): void;
  /** Sees each request to the API before it leaves, redirects included. */
  guard?: Guard;
  /** Hears of each request that GitHub has answered with success. */
  onAnswered?: (label: string) => void;
  /** Runs each request that writes, up to the reading of its reply. */
  aroundWrite?: <Result>(label: string, send: () => Promise<Result>) => Promise<Result>;
}

/** What all the sessions of a process share. */
export interface Shared {
  host: Host;
  userAgent: string;
  transport: Transport;
  cache: ReplyCache;
  /** The reads that other sessions may join. */
  sharedReads: Map<string, Promise<Reply>>;
  limits: RateLimits;
  grants: Grants;
  retryPausesMs: number[];
  clock: Clock;
}

/** One caller's way to GitHub: retries, then redirects, then for each hop the rate limit, the cache and the token. */
export class Session {
  readonly #shared: Shared;
  readonly #access: Access;
  readonly #mayWrite: boolean;
  readonly #inFlight = new Map<string, Promise<Reply>>();
  readonly #warnings = new Set<string>();
  // Made on first use, since many sessions send nothing.
  #tokenHash: string | undefined;
  #limit: LimitFunction | undefined;
  #hasBegunWriting = false;

  constructor(shared: Shared, access: Access, { mayWrite }: { mayWrite: boolean }) {
    this.#shared = shared;
    this.#access = access;
    this.#mayWrite = mayWrite;
    // Each read listens for the cancellation, and past ten of them Node would warn of a leak.
    if (access.signal) setMaxListeners(0, access.signal);
  }

  /** Stands for the token in whatever outlives the session. */
  get #caller(): string {
    return (this.#tokenHash ??= hash("sha256", this.#access.token ?? "", "base64"));
  }

  get #pace(): Pace {
    return this.#shared.limits.paceOf(this.#caller);
  }

  get #patience(): Patience {
    const { retryPausesMs, clock } = this.#shared;
    const { neverRetry, signal } = this.#access;
    return { pausesMs: neverRetry ? [] : retryPausesMs, clock, signal };
  }

  get host(): Host {
    return this.#shared.host;
  }

  get token(): string | undefined {
    return this.#access.token || undefined;
  }

  /** Sends `request` and reads its reply. */
  exchange<Result>(request: Request, read: (reply: Reply) => Result): Promise<Result> {
    const send = async (): Promise<Result> => read(await this.send(request));
    if (request.kind !== "write" || !this.#mayWrite) return send();
    const { aroundWrite } = this.#access;
    return retryWrite(async () => {
      await this.#takeTurn(request);
      return aroundWrite ? aroundWrite(request.label, send) : send();
    }, this.#patience);
  }

  rest(): Promise<void> {
    return this.#pace.rest(this.#access.signal);
  }

  /** GitHub's successful reply. Anything else is thrown as a `Failure`. */
  async send(request: Request): Promise<Reply> {
    const limit = (this.#limit ??= pLimit(MAX_CONCURRENT));
    const attempt = (): Promise<Reply> => limit(() => this.#attempt(request));
    if (request.kind === "write") {
      if (this.#mayWrite) return attempt();
      throw new Failure("internal", `${request.label} is a write, and this client only reads.`, {
        hint: "Nothing was sent. This is a bug in the tool; please report it.",
      });
    }
    const read = (): Promise<Reply> => retryRead(attempt, this.#patience);
    // A stream has one reader, and a read that follows a write must not join one that began before it.
    if (request.kind === "download" || this.#mayWrite) return read();
    const key = JSON.stringify(request);
    const reply = this.#inFlight.get(key) ?? read().finally(() => this.#inFlight.delete(key));
    this.#inFlight.set(key, reply);
    return reply;
  }

  /** The JSON that GitHub last gave this caller for `request`, if the cache still has it. */
  lastSeen(request: Request): unknown {
    const body = this.#shared.cache.peek(this.#cacheKey(request));
    return body && parseJson(body.toString());
  }

  /** The JSON of a successful reply, or `undefined` where its status allows it to have none. */
  json(request: Request, reply: Reply): unknown {
    const json = parseJson(reply.body.toString());
    if (typeof json === "object" && json !== null) return json;
    if (reply.body.length === 0 && reply.status !== 200) return undefined;
    throw this.#unreadable(request, reply);
  }

  #unreadable(request: Request, reply: Reply): GitHubError {
    reply.forget?.();
    const found = reply.body.toString("utf8", 0, 64).trimStart().startsWith("<") ? explain(reply) : "unreadable JSON";
    return new GitHubError(reply.status, {
      message: `GitHub answered ${request.label} with ${quote(found, this.token)}.`,
      ...unanswered(
        request,
        "Try again; if it persists, check that the host is GitHub and that no proxy answers for it.",
      ),
    });
  }

  /** Remembers that GitHub turned this caller away, and gives the error for it. */
  rateLimited({ status, headers }: Reply, message: string): RateLimited {
    return this.#limited(status, message, this.#shared.limits.refused(this.#caller, headers));
  }

  warn(message: string): void {
    if (!this.#warnings.has(message)) this.#access.warn?.(message);
    this.#warnings.add(message);
  }

  #limited(status: number, message: string, waitMs: number): RateLimited {
    return new RateLimited(status, message, waitMs, this.#shared.clock.now(), this.token);
  }

  #requireUnpaused({ label }: Request, bucket: string): void {
    const wait = this.#shared.limits.wait(this.#caller, bucket);
    if (wait > 0) throw this.#limited(429, `GitHub's rate limit is used up, so ${label} was not sent.`, wait);
  }

  /** Only a write's first request can be refused for the pace, so that none is left half done. */
  async #takeTurn(request: Request): Promise<void> {
    this.#requireUnpaused(request, bucketOf(this.host, request.url));
    const wait = this.#hasBegunWriting ? 0 : this.#pace.wait(request);
    if (wait > MAX_WRITE_WAIT_MS)
      throw this.#limited(429, `Writes are coming faster than GitHub allows, so ${request.label} was not sent.`, wait);
    this.#hasBegunWriting = true;
    await this.#pace.takeTurn(request, wait, this.#access.signal);
  }

  async #attempt(first: Request): Promise<Reply> {
    this.#access.signal?.throwIfAborted();
    let request = first;
    // Once a download has left the API, no redirect brings the token back.
    let inApi = true;
    for (let redirects = 0; ; redirects++) {
      inApi &&= isApiUrl(this.host, request.url);
      const reply = await this.#sendHop(inApi ? await guarded(this.host, request, this.#access.guard) : request, inApi);
      if (reply.status < 300) this.#access.onAnswered?.(first.label);
      if (!isRedirect(reply)) return inApi ? this.#accept(request, reply) : acceptDownload(request, reply);
      request = follow(this.host, request, reply, redirects);
      if (request.kind === "link" && !isApiUrl(this.host, request.url)) return { ...reply, address: request.url };
    }
  }

  /** Except for the probe in scopes.ts, every request and redirect leaves through here, and only here is the token attached. */
  async #sendHop(request: Request, inApi: boolean): Promise<Reply> {
    const { transport, cache, limits, userAgent } = this.#shared;
    const send = (headers: Record<string, string>): Promise<Reply> =>
      transport.send(
        { ...request, headers: { "user-agent": userAgent, "accept-encoding": "gzip", ...headers } },
        this.#access.signal,
      );
    if (!inApi) return send({});

    const bucket = bucketOf(this.host, request.url);
    this.#requireUnpaused(request, bucket);

    const headers = {
      ...request.headers,
      ...authorization(this.token),
      ...(request.body !== undefined && { "content-type": "application/json" }),
      "x-github-api-version": API_VERSION,
    };
    const key = request.method === "GET" && request.kind === "read" ? this.#cacheKey(request) : undefined;
    const sendInSlot = (): Promise<Reply> =>
      this.#pace.inSlot(() =>
        key ? cache.revalidate(key, request.url, (conditions) => send({ ...headers, ...conditions })) : send(headers),
      );
    const reply = await (key && this.#access.sharesReads ? this.#share(key, sendInSlot) : sendInSlot());
    limits.observe(this.#caller, bucket, reply.headers);
    this.#shared.grants.observe(this.token, reply.headers);
    return reply;
  }

  /** The read that is joined may be cancelled by its own caller, so its failure is not shared. */
  #share(key: string, send: () => Promise<Reply>): Promise<Reply> {
    const { sharedReads } = this.#shared;
    const running = sharedReads.get(key);
    if (running) return running.catch(send);
    const reply = send().finally(() => sharedReads.delete(key));
    sharedReads.set(key, reply);
    return reply;
  }

  #cacheKey({ headers, url }: Request): string {
    return `${this.#caller} ${headers.accept} ${url.href}`;
  }

  #accept(request: Request, reply: Reply): Reply {
    const { status, headers } = reply;
    // Some writes answer 304 when there was nothing to change.
    if (status < 300 || (status === 304 && request.kind === "write")) {
      if (isWebPage(reply)) throw this.#unreadable(request, reply);
      if (headers["x-github-sso"]?.startsWith("partial-results")) {
        this.warn("GitHub left out results from organizations whose single sign-on the token is not authorized for.");
      }
      return reply;
    }
    const said = quote(explain(reply), this.token);
    const message = `GitHub answered ${status} to ${request.label}${said ? `: ${said}` : "."}`;
    if (isRateLimit(status, headers, said)) throw this.rateLimited(reply, message);
    throw new GitHubError(status, { message, ...adviseOn(reply, request, this.token, said) });
  }
}

function authorization(token: string | undefined): { authorization?: string } {
  if (token === undefined) return {};
  if (/^[!-~]+$/.test(token)) return { authorization: `Bearer ${token}` };
  throw new Failure("unauthenticated", "The token contains a space, a line break or a character outside ASCII.", {
    hint: "Copy the token again, with nothing around it.",
  });
}

/** A storage host's error is not quoted, since it may repeat the signed URL. */
function acceptDownload({ label, url }: Request, reply: Reply): Reply {
  if (reply.status < 300 && !isWebPage(reply)) return reply;
  const message = `${url.host}, where GitHub keeps the download, answered ${reply.status < 300 ? "with a web page" : reply.status} to ${label}.`;
  throw new GitHubError(
    reply.status,
    reply.status === 404 || reply.status === 410
      ? { code: "not_found", message, hint: "It has expired or does not exist yet." }
      : { code: "unavailable", message, hint: "Try again; if it persists, check that the network allows that host." },
  );
}
