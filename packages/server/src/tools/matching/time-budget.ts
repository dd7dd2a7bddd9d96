import { setImmediate as nextTurn } from "node:timers/promises";
import { Failure } from "@hubward/core/internal";

const TURN_MS = 10;

/** The time that one call may spend on matching. It is spent in short turns, between which other calls are served. */
export class TimeBudget {
  readonly #limitMs: number;
  #spentMs = 0;
  #restedAtMs = 0;
  /** Holds back all the searches of the call, not only the one whose turn it was. */
  #rest: Promise<void> | undefined;

  constructor(limitMs = 30_000) {
    this.#limitMs = limitMs;
  }

  /** Runs work that yields between its steps. */
  async run(steps: Iterator<void>): Promise<void> {
    const work = { isDone: false };
    while (!work.isDone) {
      await this.spend(() => {
        const end = performance.now() + TURN_MS;
        do work.isDone = steps.next().done === true;
        while (!work.isDone && performance.now() < end);
      });
    }
  }

  async spend(work: () => void): Promise<void> {
    while (this.#rest) await this.#rest;
    if (this.#spentMs > this.#limitMs) {
      throw new Failure("too_large", `The search was given up after ${this.#limitMs / 1000} seconds of matching.`, {
        hint: "Search for plain words, with `|` between them if there are several. That is many times faster.",
      });
    }
    const start = performance.now();
    work();
    this.#spentMs += performance.now() - start;
    if (this.#spentMs - this.#restedAtMs < TURN_MS) return;
    this.#restedAtMs = this.#spentMs;
    this.#rest = nextTurn().then(() => (this.#rest = undefined));
  }
}
