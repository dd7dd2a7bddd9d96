import { constants } from "node:os";
import { warn } from "./terminal.ts";

interface Closable {
  close(): unknown;
}

/** A second signal ends the process at once, unless it is this soon: npm passes on the Ctrl+C that we get as well. */
const REPEAT_MS = 1000;

/** Closes what a command has opened, newest first, whether it returns, fails or is stopped by a signal. */
export class Lifetime {
  readonly #owned: Promise<Closable | undefined>[] = [];
  #serving = false;
  #signalledAt: number | undefined;
  #ending: Promise<never> | undefined;

  constructor() {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
      process.on(signal, () => {
        const status = 128 + constants.signals[signal];
        if (performance.now() - (this.#signalledAt ??= performance.now()) > REPEAT_MS) process.exit(status);
        if (this.isEnding) return;
        // A signal is how a server is meant to end; anything else was interrupted.
        process.exitCode = this.#serving ? 0 : status;
        void this.end();
      });
    }
    process.on("uncaughtException", (error) => {
      warn(`This is a bug in Hubward: ${error.stack ?? String(error)}`);
      process.exitCode = 1;
      void this.end();
    });
    // A reader that has had enough, such as `head`, is no failure.
    for (const stream of [process.stdout, process.stderr]) {
      stream.on("error", ({ code }: NodeJS.ErrnoException) => {
        if (code !== "EPIPE") process.exitCode = 1;
      });
    }
  }

  get isEnding(): boolean {
    return this.#ending !== undefined;
  }

  /** Pass a promise for something that must be closed even if the end comes while it is still opening. */
  async own<T extends Closable>(resource: T | Promise<T>): Promise<T> {
    this.#owned.push(Promise.resolve(resource).catch(() => undefined));
    return resource;
  }

  /** Waits for `done`, or else for a signal. */
  serve(done: Promise<void> = new Promise(() => {})): Promise<void> {
    this.#serving = true;
    return done;
  }

  end(): Promise<never> {
    return (this.#ending ??= this.#closeAndExit());
  }

  async #closeAndExit(): Promise<never> {
    for (let opening; (opening = this.#owned.pop());) {
      try {
        await (await opening)?.close();
      } catch (error) {
        warn(`Could not clean up: ${String(error)}`);
      }
    }
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
    process.exit();
  }
}
