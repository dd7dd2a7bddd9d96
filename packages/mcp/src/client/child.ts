import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { stringifyJson } from "@hubward/core/internal";
import type { JSONRPCMessage, Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { NotSent } from "../not-sent.ts";
import { LineReader } from "../stdio/lines.ts";
import { failing, readFrame, TOO_LARGE } from "./frames.ts";
import { watchOver } from "./watchdog.ts";

export interface Command {
  command: string;
  args?: string[];
  /** `command` is a whole command line, for the system's shell to read. */
  shell?: boolean;
  cwd?: string;
  /** Added to the few variables that hosts pass on, such as `PATH` and `HOME`. */
  env?: Record<string, string | undefined>;
  /** Takes each line of its error output. */
  onLog?: (line: string) => void;
}

/** Hosts allow two seconds for each step, and ours must end within theirs. */
const GRACE_MS = 1500;
const STDERR_TAIL = 2000;
const NOT_FOUND = "could not be started: command not found";

/** A server in a child process. The SDK's transport forgets how its child ended, and stops none of the child's own. */
export class ChildTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  /** The end of what the child wrote there. With `pid`, it is also how the SDK recognises a stdio transport. */
  stderr = "";
  /** How the child came to its end, unless `close` asked it to. */
  fate: string | undefined;

  readonly #command: Command;
  readonly #lines = new LineReader(
    (line) => readFrame(line.toString()).forEach((message) => this.onmessage?.(message)),
    (id) => id !== null && this.onmessage?.(failing(id, new Error(TOO_LARGE))),
  );
  #stopWatching: (() => void) | undefined;
  #child: ChildProcess | undefined;
  #gone: Promise<unknown> = Promise.resolve();
  #closing: Promise<void> | undefined;

  constructor(command: Command) {
    this.#command = command;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  async start(): Promise<void> {
    const { command, args = [], shell, cwd, env, onLog } = this.#command;
    const child = spawn(command, args, {
      shell,
      cwd,
      env: { ...getDefaultEnvironment(), ...env },
      // A process group of its own lets us stop what a wrapper, such as npx or a shell, has started.
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    this.#child = child;
    child.stdout?.on("data", (chunk: Buffer) => this.#lines.write(chunk));
    // A server that can no longer answer is of no use, even if it lives on.
    child.stdout?.on("end", () => setTimeout(() => this.#abandon(), GRACE_MS).unref());
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.stderr = (this.stderr + text).slice(-STDERR_TAIL);
    });
    if (onLog && child.stderr) createInterface(child.stderr).on("line", onLog);
    child.stdin?.on("error", () => {}); // A broken pipe says less than the exit that follows it.
    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      this.fate = code === "ENOENT" ? NOT_FOUND : `could not be started: ${message}`;
    });
    child.on("exit", (status, signal) => {
      if (shell && status === 127) this.fate ??= NOT_FOUND;
      if (!this.#closing) this.fate ??= signal ? `was killed by ${signal}` : `exited with status ${status}`;
      void this.close();
    });
    this.#gone = new Promise((resolve) => child.on("close", resolve));
    if (child.pid !== undefined) this.#stopWatching = watchOver(child.pid);
    await once(child, "spawn");
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (this.#closing) throw new NotSent("it is being stopped");
    this.#child?.stdin?.write(`${stringifyJson(message)}\n`);
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#stop());
  }

  /** The specification's order: end the input, then SIGTERM, then SIGKILL. */
  async #stop(): Promise<void> {
    const gone = (): Promise<unknown> => Promise.race([this.#gone, delay(GRACE_MS, undefined, { ref: false })]);
    this.#child?.stdin?.end();
    if (this.fate === undefined) await gone();
    this.#signal("SIGTERM");
    await gone();
    this.#signal("SIGKILL");
    await gone();
    this.#stopWatching?.();
    this.onclose?.();
  }

  #abandon(): void {
    if (!this.#closing) this.fate ??= "closed its output";
    void this.close();
  }

  #signal(signal: NodeJS.Signals): void {
    if (this.pid === undefined) return;
    try {
      if (process.platform === "win32") this.#child?.kill(signal);
      else process.kill(-this.pid, signal);
    } catch {
      // The whole group has ended already.
    }
  }
}
