import { appendFileSync, openSync } from "node:fs";
import { messageOf, redact } from "@hubward/core/internal";
import type { ServerValues } from "./options/tables.ts";
import { harmless, warn } from "./terminal.ts";

const SECRET_VARIABLE = /^(?:GH|GITHUB|HUBWARD)_.*(?:TOKEN|SECRET)/;

/** What the operator should know: on stderr, or appended to a file. No secret gets through. */
export class Log {
  readonly isJson: boolean;
  readonly #file: number | undefined;
  readonly #secrets = new Set<string>();

  constructor(
    { logFile: file, logFormat }: Pick<ServerValues, "logFile" | "logFormat">,
    env: NodeJS.ProcessEnv = process.env,
  ) {
    this.isJson = logFormat === "json";
    for (const [name, value] of Object.entries(env)) if (SECRET_VARIABLE.test(name)) this.hide(value);
    try {
      this.#file = file === undefined ? undefined : openSync(file, "a", 0o600);
    } catch (error) {
      throw new Error(`The log file cannot be written: ${messageOf(error)}`);
    }
  }

  /** For secrets that have no form to be known by. */
  hide(secret = ""): void {
    this.#secrets.add(secret.trim());
  }

  /** `fields` are for the JSON format, and must hold nothing secret. */
  readonly write = (message: string, fields?: object): void => {
    const safe = redact(message, [...this.#secrets]);
    const time = new Date().toISOString();
    const line = `${harmless(this.isJson ? JSON.stringify({ time, message: safe, ...fields }) : `${time} ${safe}`)}\n`;
    if (this.#file === undefined) return this.isJson ? void process.stderr.write(line) : warn(safe);
    try {
      appendFileSync(this.#file, line);
    } catch {
      // A full disk must not fail the call that was being logged.
      warn(safe);
    }
  };
}
