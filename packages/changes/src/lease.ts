import { randomUUID } from "node:crypto";
import { existsSync, readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { codeOf } from "@hubward/core/internal";
import type { Values } from "@hubward/store/internal";
import { parseStored } from "./stored.ts";

const RENEW_MS = 5000;
const LIFETIME_MS = 3 * RENEW_MS;
const PID_NAMESPACE = "/proc/self/ns/pid";

interface Holder {
  /** Where `pid` means something. Two containers may share a host name, but not their process ids. */
  machine: string;
  pid: number;
  id: string;
}

export interface Lease {
  /** Says whether it is still held. One that has lapsed may be another process's by now. */
  renew(values?: Values): Promise<boolean>;
  /** Never fails. */
  release(): Promise<void>;
}

/** Locks against all processes on a store. A dead holder's is free at once on its own machine, and soon on any other. */
export class Leases {
  readonly #values: Values;
  readonly #machine = `${hostname()} ${existsSync(PID_NAMESPACE) ? readlinkSync(PID_NAMESPACE) : ""}`;
  /** Ours, which the store may still have because it failed when they were taken or released. */
  readonly #abandoned = new Set<string>();

  constructor(values: Values) {
    this.#values = values;
  }

  async take(name: string): Promise<Lease | undefined> {
    const key = `lease:${name}`;
    const mine = JSON.stringify({ machine: this.#machine, pid: process.pid, id: randomUUID() } satisfies Holder);
    const abandon = (): void => {
      this.#abandoned.add(mine);
      setTimeout(() => this.#abandoned.delete(mine), LIFETIME_MS).unref();
    };
    const isTaken = await this.#acquire(key, mine).catch((error: unknown) => {
      abandon();
      throw error;
    });
    if (!isTaken) return undefined;

    const renew = (values = this.#values): Promise<boolean> => values.swap(key, mine, mine, LIFETIME_MS);
    const timer = setInterval(() => void renew().catch(() => {}), RENEW_MS).unref();
    return {
      renew,
      release: async () => {
        clearInterval(timer);
        await this.#values.swap(key, mine, "", 0).catch(abandon);
      },
    };
  }

  async #acquire(key: string, mine: string): Promise<boolean> {
    if (await this.#values.swap(key, undefined, mine, LIFETIME_MS)) return true;
    const holder = await this.#values.get(key);
    return (!holder || this.#isGone(holder)) && this.#values.swap(key, holder, mine, LIFETIME_MS);
  }

  #isGone(holder: string): boolean {
    const { machine, pid } = parseStored<Holder>(holder);
    return this.#abandoned.has(holder) || (machine === this.#machine && !isRunning(pid));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== "ESRCH";
  }
}
