import pLimit from "p-limit";
import type { Clock } from "./clock.ts";
import type { Headers } from "./reply.ts";
import type { Request } from "./request.ts";

/** GitHub asks for a second between writes when there are many. */
const GAP_MS = 1000;
/** So many go without a gap. A minute then holds 70 writes at most, of GitHub's 80. */
const BURST = 10;
const HOUR_MS = 3_600_000;
/** Of GitHub's 500. The rest is for the later requests of a write that has begun, and for the user's own work. */
const CREATIONS_PER_HOUR = 480;
/** Of GitHub's 100. */
const MAX_CONCURRENT = 90;
/** GitHub's highest hourly limit is 15,000. A host that allows far more limits in name only. */
const NOMINAL_LIMIT = 100_000;

/** Keeps one token under GitHub's secondary limits, once the host has shown that it has limits. */
export class Pace {
  readonly #clock: Clock;
  readonly #slots = pLimit(MAX_CONCURRENT);
  #isEnforced = false;
  /** When the next write would be due if none had gone early. */
  #dueAt = 0;
  /** When the latest requests that create content had their turns, oldest first. */
  readonly #creations: number[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** An Enterprise Server has no limits unless its administrator sets them, and then its replies name them. */
  observe(bucket: string, headers: Headers): void {
    const isHourly = bucket === "core" || bucket === "graphql";
    if (isHourly && Number(headers["x-ratelimit-limit"]) < NOMINAL_LIMIT) this.enforce();
  }

  enforce(): void {
    this.#isEnforced = true;
  }

  /** Milliseconds until a new write may begin with `request`. */
  wait(request: Request): number {
    const oldest = createsContent(request) ? this.#creations.at(-CREATIONS_PER_HOUR) : undefined;
    return Math.max(this.#gap, oldest === undefined ? 0 : oldest + HOUR_MS - this.#clock.now());
  }

  /** Takes the next turn for `request`, no sooner than `atLeastMs` from now, and waits for it. */
  async takeTurn(request: Request, atLeastMs: number, signal: AbortSignal | undefined): Promise<void> {
    if (!this.#isEnforced) return;
    const wait = Math.max(this.#gap, atLeastMs);
    const time = this.#clock.now() + wait;
    this.#dueAt = Math.max(this.#dueAt, time) + GAP_MS;
    if (createsContent(request) && this.#creations.push(time) > CREATIONS_PER_HOUR) this.#creations.shift();
    if (wait > 0) await this.#clock.sleep(wait, signal);
  }

  /** Lets the gap after the last write pass, without taking a turn. */
  async rest(signal: AbortSignal | undefined): Promise<void> {
    const wait = Math.min(this.#gap, GAP_MS);
    if (wait > 0) await this.#clock.sleep(wait, signal);
  }

  /** Runs `send` once few enough of the token's requests are under way. */
  inSlot<Result>(send: () => Promise<Result>): Promise<Result> {
    return this.#isEnforced ? this.#slots(send) : send();
  }

  get #gap(): number {
    return Math.max(0, this.#dueAt - (BURST - 1) * GAP_MS - this.#clock.now());
  }
}

/** GitHub does not say which requests do, so all that may are counted. Every GraphQL mutation is a POST. */
function createsContent({ method }: Request): boolean {
  return method === "POST" || method === "PUT";
}
