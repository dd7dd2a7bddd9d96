import { redactJson } from "@hubward/core/internal";
import { failedBy, type Finding, skipped } from "./finding.ts";

export type Check =
  | "network proxy"
  | "host"
  | "token"
  | "scopes"
  | "rate limit"
  | "server"
  | "log"
  | "store"
  | "policy";

export interface Result extends Finding {
  check: Check;
}

/** Runs checks so that none can hang, throw or give a secret away, and passes on each result as it comes. */
export class Examination {
  readonly timeout: number;
  readonly #secrets: string[];
  readonly #report: (result: Result) => void;

  constructor(timeout: number, secrets: string[], report: (result: Result) => void) {
    this.timeout = timeout;
    this.#secrets = [...secrets];
    this.#report = report;
  }

  /** The same, with `name` before each message. */
  about(name: string): Examination {
    return new Examination(this.timeout, this.#secrets, (result) =>
      this.#report({ ...result, message: `${name}: ${result.message}` }),
    );
  }

  hide(secret: string): void {
    this.#secrets.push(secret);
  }

  /** Reports the finding, and returns it unless it is a failure. */
  note<F extends Finding>(check: Check, finding: F): F | undefined {
    const { status, message, fix } = finding;
    this.#report(redactJson({ check, status, message, fix }, this.#secrets));
    return status === "failed" ? undefined : finding;
  }

  skip(checks: Check[], why: string): void {
    for (const check of checks) this.note(check, skipped(why));
  }

  /** What `work` gives; or nothing, once its failure has been noted with `fix`. */
  async attempt<T>(check: Check, fix: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await withTimeout(this.timeout, Promise.resolve(work()));
    } catch (error) {
      this.note(check, failedBy(error, fix));
      return undefined;
    }
  }

  /** Notes what `work` finds, and returns it unless it is a failure. */
  async check<F extends Finding>(check: Check, fix: string, work: () => F | Promise<F>): Promise<F | undefined> {
    const finding = await this.attempt(check, fix, work);
    return finding && this.note(check, finding);
  }
}

/** Rejects when `work` takes too long. What it has left running ends with the process. */
function withTimeout<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`There was no answer in ${milliseconds / 1000} s.`)), milliseconds);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
