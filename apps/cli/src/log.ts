import { appendFileSync, openSync } from "node:fs";
import { harmless, warn } from "./terminal.ts";

/** GitHub's tokens, JSON Web Tokens and private keys, also where JSON has escaped their line breaks. */
const SECRET =
  /(?:gh[opsur]|github_pat)_[\w.-]{20,}|(?<![\w-])eyJ[\w-]+\.eyJ[\w-]+\.[\w-]+|-----BEGIN [A-Z ]*PRIVATE KEY-----[^"]*/g;
const SECRET_VARIABLE = /^(?:GH|GITHUB|HUBWARD)_.*(?:TOKEN|SECRET)/;
/** Anything shorter is no real secret, and removing it would mangle ordinary words. */
const MIN_SECRET = 12;

/** What the operator should know: on stderr, or appended to a file. No secret gets through. */
export class Log {
  readonly #file: number | undefined;
  readonly #secrets = new Set<string>();

  constructor(file: string | undefined, env: NodeJS.ProcessEnv = process.env) {
    for (const [name, value] of Object.entries(env)) if (SECRET_VARIABLE.test(name)) this.hide(value);
    try {
      this.#file = file === undefined ? undefined : openSync(file, "a", 0o600);
    } catch (error) {
      throw new Error(`The log file cannot be written: ${error instanceof Error ? error.message : file}`);
    }
  }

  /** For secrets that have no form to be known by. */
  hide(secret = ""): void {
    if (secret.trim().length >= MIN_SECRET) this.#secrets.add(secret.trim());
  }

  readonly write = (message: string): void => {
    const safe = [...this.#secrets].reduce(
      (text, secret) => text.replaceAll(secret, "[secret]"),
      message.replaceAll(SECRET, "[secret]"),
    );
    if (this.#file === undefined) return warn(safe);
    try {
      appendFileSync(this.#file, `${new Date().toISOString()} ${harmless(safe)}\n`);
    } catch {
      // A full disk must not fail the call that was being logged.
      warn(safe);
    }
  };
}
