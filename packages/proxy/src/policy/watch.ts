import { unwatchFile, watchFile } from "node:fs";
import { stat } from "node:fs/promises";
import { FormatError, readText } from "@hubward/core/formats";
import { messageOf } from "@hubward/core/internal";
import { type LoadOptions, loadPolicy } from "./load.ts";
import type { Policy } from "./policy.ts";

const POLL_MS = 250;

/** The file as it was read, with its version or why it has none. */
export type Sight = { text: string | undefined } & ({ version: string } | { fault: string });

export interface LivePolicy {
  /** The last version that loaded. */
  current: Policy;
  /** Why the file as it stands now is not in force. */
  broken: FormatError | undefined;
  /** The text whose lines its faults name. */
  brokenText?: string;
  close(): void;
}

/**
 * Loads `file`, and again whenever it changes, unless `verify` throws. Polling survives editors that rename, and mounts
 * that swap links.
 */
export async function watchPolicy(
  file: string,
  options: LoadOptions,
  onReload: () => void,
  verify: (edited: Policy) => void,
  onSight: (sight: Sight) => void,
): Promise<LivePolicy> {
  let brokenText: string | undefined;
  let reloading = Promise.resolve();
  const changed = (): void => void (reloading = reloading.then(reload));
  const live: LivePolicy = {
    current: await load(() => {}),
    broken: undefined,
    close: () => unwatchFile(file, changed),
  };

  async function load(check: typeof verify): Promise<Policy> {
    const peek = (): Promise<string | undefined> => readText(file).catch(() => undefined);
    // A pipe can be read only once.
    const isFile = (await stat(file).catch(() => undefined))?.isFile() ?? true;
    const text = isFile ? await peek() : undefined;
    try {
      const policy = await loadPolicy(file, options);
      check(policy);
      if (isFile) onSight(policy);
      return policy;
    } catch (error) {
      // If the file has changed again, the fault may be that of either text.
      const isSettled = isFile && text === (await peek());
      if (isSettled) onSight({ text, fault: messageOf(error) });
      brokenText = isSettled ? text : undefined;
      throw error;
    }
  }

  async function reload(): Promise<void> {
    try {
      live.current = await load(verify);
      live.broken = undefined;
    } catch (error) {
      live.brokenText = brokenText;
      live.broken = error instanceof FormatError ? error : new FormatError(file, [{ cause: String(error) }]);
    }
    onReload();
  }

  watchFile(file, { interval: POLL_MS, persistent: false }, changed);
  return live;
}
