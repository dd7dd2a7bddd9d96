import { stat } from "node:fs/promises";
import { FormatError, readText } from "@hubward/core/formats";
import { messageOf } from "@hubward/core/internal";
import { type LoadOptions, policyIn, readPolicy } from "./load.ts";
import type { Policy } from "./policy.ts";

const POLL_MS = 250;

/** The file as it was read, with its version or why it has none. */
export type Sight = { text: string | undefined } & ({ version: string } | { fault: string });

/** The policy as it reads for one server. */
export interface LivePolicy {
  /** The last version that loaded. */
  current: Policy;
  /** Why the file as it stands now is not in force. */
  broken: FormatError | undefined;
  /** The text whose lines its faults name. */
  brokenText?: string;
}

/** A server's part in an edit. */
export interface Follower {
  /** Throws to keep the edit from coming into force. */
  verify: (edited: Policy) => void;
  onReload: () => void;
}

export interface PolicyView extends LivePolicy {
  follower?: Follower;
}

export interface PolicyWatch {
  /** One for each of `servers`, in their order. */
  views: PolicyView[];
  close(): void;
}

/**
 * Loads `file` for each of `servers`, and again whenever it changes. An edit comes into force for all of them or for
 * none. Polling survives editors that rename, and mounts that swap links.
 */
export async function watchPolicy(
  file: string,
  servers: LoadOptions[],
  onSight: (sight: Sight) => void,
  onReload: (live: LivePolicy) => void,
): Promise<PolicyWatch> {
  let brokenText: string | undefined;
  // Taken before the file is read. `watchFile` takes its own later, and misses an edit in between.
  let stamp = await stampOf(file);
  let isClosed = false;
  const views = (await load([])).map((current): PolicyView => ({ current, broken: undefined }));

  async function load(verifying: PolicyView[]): Promise<Policy[]> {
    const peek = (): Promise<string | undefined> => readText(file).catch(() => undefined);
    // A pipe can be read only once.
    const isFile = (await stat(file).catch(() => undefined))?.isFile() ?? true;
    const text = isFile ? await peek() : undefined;
    try {
      const document = await readPolicy(file);
      const policies = await Promise.all(servers.map((options) => policyIn(document, options)));
      policies.forEach((policy, index) => verifying[index]?.follower?.verify(policy));
      if (isFile && policies[0]) onSight(policies[0]);
      return policies;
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
      const policies = await load(views);
      views.forEach((view, index) => Object.assign(view, { current: policies[index], broken: undefined }));
    } catch (error) {
      const broken = error instanceof FormatError ? error : new FormatError(file, [{ cause: String(error) }]);
      for (const view of views) Object.assign(view, { broken, brokenText });
    }
    if (views[0]) onReload(views[0]);
    for (const { follower } of views) follower?.onReload();
  }

  async function poll(): Promise<void> {
    const before = stamp;
    stamp = await stampOf(file);
    if (stamp !== before && !isClosed) await reload();
    if (!isClosed) timer.refresh();
  }

  const timer = setTimeout(() => void poll(), POLL_MS).unref();
  return {
    views,
    close() {
      isClosed = true;
      clearTimeout(timer);
    },
  };
}

/** Changes whenever the file does. A pipe has none. */
async function stampOf(file: string): Promise<string> {
  const stats = await stat(file).catch(() => undefined);
  return stats?.isFile() ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : "";
}
