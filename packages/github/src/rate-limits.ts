import { LRUCache } from "lru-cache";
import type { Clock } from "./clock.ts";
import { GitHubError } from "./errors.ts";
import type { Host } from "./host.ts";
import { Pace } from "./pace.ts";
import type { Headers } from "./reply.ts";

const MINUTE = 60_000;
/** No window of GitHub's is longer, so a wild header cannot lock a token out for good. */
const MAX_WAIT = 60 * MINUTE;
const MAX_BACKOFF = 16 * MINUTE;
/** The secondary limit spans every bucket. */
const SECONDARY = "*";

interface Pause {
  until: number;
  length: number;
}

/** Which callers GitHub has told to wait, and the pace that each keeps so as not to be. Pressing on regardless can get a token banned. */
export class RateLimits {
  readonly #clock: Clock;
  readonly #pauses = new LRUCache<string, Pause>({ max: 4096 });
  readonly #paces = new LRUCache<string, Pace>({ max: 4096, memoMethod: () => new Pace(this.#clock) });

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  paceOf(caller: string): Pace {
    return this.#paces.memo(caller);
  }

  /** Milliseconds until `caller` may use `bucket`. */
  wait(caller: string, bucket: string): number {
    const ends = [bucket, SECONDARY].map((name) => this.#pauses.get(`${caller} ${name}`)?.until ?? 0);
    return Math.max(0, Math.max(...ends) - this.#clock.now());
  }

  /** Notes a bucket that this reply has emptied. An Enterprise Server may send none of these headers. */
  observe(caller: string, bucket: string, headers: Headers): void {
    this.paceOf(caller).observe(bucket, headers);
    const length = untilReset(headers, this.#clock.now());
    if (length !== undefined) this.#pause(`${caller} ${headers["x-ratelimit-resource"] ?? bucket}`, length);
  }

  /** Notes a refusal, and gives the milliseconds to wait by GitHub's rules. */
  refused(caller: string, headers: Headers): number {
    this.paceOf(caller).enforce();
    const told = retryAfter(headers);
    const reset = untilReset(headers, this.#clock.now());
    if (told === undefined && reset !== undefined) return reset;
    const key = `${caller} ${SECONDARY}`;
    const length = told ?? backOff(this.#pauses.get(key), this.#clock.now());
    this.#pause(key, length);
    return Math.max(length, reset ?? 0);
  }

  #pause(key: string, length: number): void {
    this.#pauses.set(key, { until: this.#clock.now() + length, length });
  }
}

/** A minute, and twice the last pause when that one has only just failed to help. */
function backOff(last: Pause | undefined, now: number): number {
  if (last === undefined || now > last.until + MINUTE) return MINUTE;
  const isSameBurst = now < last.until;
  return Math.max(MINUTE, isSameBurst ? last.length : Math.min(2 * last.length, MAX_BACKOFF));
}

function retryAfter(headers: Headers): number | undefined {
  return bounded(Number(headers["retry-after"]) * 1000);
}

function untilReset(headers: Headers, now: number): number | undefined {
  if (headers["x-ratelimit-remaining"] !== "0") return undefined;
  // Measured on GitHub's clock, since this machine's may be off.
  return bounded(Number(headers["x-ratelimit-reset"]) * 1000 - (Date.parse(headers.date ?? "") || now));
}

function bounded(milliseconds: number): number | undefined {
  return Number.isNaN(milliseconds) ? undefined : Math.min(Math.max(milliseconds, 0), MAX_WAIT);
}

/** The `x-ratelimit-resource` that a request will count against. */
export function bucketOf(host: Host, url: URL): string {
  if (url.href === host.graphql) return "graphql";
  const path = `${url.origin}${url.pathname}`.slice(host.rest.length);
  if (path === "/rate_limit") return "unmetered";
  if (path === "/search/code") return "code_search";
  return path.startsWith("/search/") ? "search" : "core";
}

/** A 403 with no sign of a limit is about permissions. */
export function isRateLimit(status: number, headers: Headers, message: string): boolean {
  if (status === 422) return isThrottle(message);
  if (status !== 403) return status === 429;
  return (
    "retry-after" in headers || headers["x-ratelimit-remaining"] === "0" || /rate limit|abuse detection/i.test(message)
  );
}

/** The limit on creating things can come as a fault of the request. */
export function isThrottle(message: string): boolean {
  return /was submitted too quickly/i.test(message);
}

export class RateLimited extends GitHubError {
  readonly waitMs: number;

  constructor(status: number, message: string, waitMs: number, now: number, token: string | undefined) {
    const seconds = Math.ceil(waitMs / 1000);
    const span = seconds < 120 ? `${seconds} s` : `${Math.ceil(seconds / 60)} minutes`;
    const time = new Date(now + waitMs).toISOString().replace(/\.\d+/, "");
    const hint = `Try again in ${span}, at ${time}.${token ? "" : " With a token the limit is far higher."}`;
    super(status, { code: "rate_limited", message, hint }, { retry_after_seconds: seconds });
    this.waitMs = waitMs;
  }
}
