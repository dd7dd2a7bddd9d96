import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { BUILT } from "../command.ts";

/** `/proc` counts processor time in hundredths of a second. */
const TICKS_PER_SECOND = 100;

/** A server to measure, as the programs and arguments that start it. */
export interface Contender {
  name: "hubward" | "peer";
  stdio: string[];
  /** Listens on the port in `$PORT`. */
  http: string[] | undefined;
}

export const HUBWARD: Contender = {
  name: "hubward",
  stdio: [process.execPath, BUILT, "stdio"],
  http: shell(`"${process.execPath}" "${BUILT}" http --port $PORT`),
};

export function peer(stdio: string, http: string | undefined): Contender {
  return { name: "peer", stdio: shell(stdio), http: http === undefined ? undefined : shell(http) };
}

/** With `exec`, the process that is watched is the server and not its shell. */
function shell(command: string): string[] {
  return ["/bin/sh", "-c", `exec ${command}`];
}

/** A process in a bare environment, watched through Linux's `/proc`. */
export class Watched {
  readonly child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<unknown>;
  /** The end of what it wrote to stderr. */
  complaints = "";

  constructor([program = "", ...args]: string[], env: Record<string, string> = {}) {
    this.child = spawn(program, args, { env: { PATH: process.env.PATH, ...env } });
    this.child.stderr.on(
      "data",
      (text: Buffer) => (this.complaints = `${this.complaints}${String(text)}`.slice(-2000)),
    );
    this.ended = once(this.child, "close");
  }

  get residentBytes(): number {
    return Number(/VmRSS:\s+(\d+)/.exec(this.#proc("status"))?.[1]) * 1024;
  }

  /** User and system time so far, over all its threads. */
  get cpuSeconds(): number {
    const [user, system] = this.#proc("stat").split(") ")[1]?.split(" ").slice(11, 13) ?? [];
    return (Number(user) + Number(system)) / TICKS_PER_SECOND;
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.ended;
  }

  #proc(file: string): string {
    return readFileSync(`/proc/${this.child.pid}/${file}`, "utf8");
  }
}
