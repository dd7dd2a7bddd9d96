import { unwatchFile, watchFile } from "node:fs";
import { FormatError } from "@hubward/core/formats";
import { type LoadOptions, loadPolicy } from "./load.ts";
import type { Policy } from "./policy.ts";

const POLL_MS = 250;

export interface LivePolicy {
  /** The last version that loaded. */
  current: Policy;
  /** Why the file as it stands now is not in force. */
  broken: FormatError | undefined;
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
): Promise<LivePolicy> {
  let reloading = Promise.resolve();
  const changed = (): void => void (reloading = reloading.then(reload));
  const live: LivePolicy = {
    current: await loadPolicy(file, options),
    broken: undefined,
    close: () => unwatchFile(file, changed),
  };

  async function reload(): Promise<void> {
    try {
      const edited = await loadPolicy(file, options);
      verify(edited);
      live.current = edited;
      live.broken = undefined;
    } catch (error) {
      live.broken = error instanceof FormatError ? error : new FormatError(file, [{ cause: String(error) }]);
    }
    onReload();
  }

  watchFile(file, { interval: POLL_MS, persistent: false }, changed);
  return live;
}
