import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import spawn from "cross-spawn";
import { MAX_MESSAGE_BYTES } from "../message.ts";

export interface Command {
  command: string;
  args?: string[];
  /** `command` is a whole command line, for the system's shell to read. */
  shell?: boolean;
  /** Added to the few variables that hosts pass on, such as `PATH` and `HOME`. */
  env?: Record<string, string | undefined>;
  /** Takes each line of its error output. */
  onLog?: (line: string) => void;
}

const GRACE_MS = 2000;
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
  readonly #buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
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
    const { command, args = [], shell, env, onLog } = this.#command;
    const child = spawn(command, args, {
      shell,
      env: { ...getDefaultEnvironment(), ...env },
      // A process group of its own lets us stop what a wrapper, such as npx or a shell, has started.
      detached: process.platform !== "win32",
      windowsHide: true,
    });
    this.#child = child;
    child.stdout?.on("data", (chunk: Buffer) => this.#read(chunk));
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
    process.on("exit", this.#terminate);
    await once(child, "spawn");
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(serializeMessage(message));
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#stop());
  }

  /** The specification's order: end the input, then SIGTERM, then SIGKILL. */
  async #stop(): Promise<void> {
    const gone = (): Promise<unknown> => Promise.race([this.#gone, delay(GRACE_MS, undefined, { ref: false })]);
    this.#child?.stdin?.end();
    if (this.fate === undefined) await gone();
    this.#terminate();
    await gone();
    this.#signal("SIGKILL");
    await gone();
    process.off("exit", this.#terminate);
    this.onclose?.();
  }

  readonly #terminate = (): void => this.#signal("SIGTERM");

  #signal(signal: NodeJS.Signals): void {
    if (this.pid === undefined) return;
    try {
      if (process.platform === "win32") this.#child?.kill(signal);
      else process.kill(-this.pid, signal);
    } catch {
      // The whole group has ended already.
    }
  }

  #read(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk);
    } catch {
      this.fate ??= `sent a message larger than the limit of ${MAX_MESSAGE_BYTES / 1024 / 1024} MiB`;
      return void this.close();
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage();
        if (message === null) return;
        this.onmessage?.(message);
      } catch {
        // Servers do log JSON to stdout by mistake; hosts skip such lines.
      }
    }
  }
}
