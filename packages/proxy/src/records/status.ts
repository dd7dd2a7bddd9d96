import { randomUUID } from "node:crypto";
import { parseStored } from "@hubward/changes";
import { stringifyJson } from "@hubward/core/internal";
import type { Store } from "@hubward/store";

const REFRESH_MS = 10_000;

export interface ToolStatus {
  name: string;
  /** Given when the methods of one tool are under different rules. */
  method?: string;
  description?: string;
  effect?: string;
  exposure: "visible" | "hidden" | "dashboard_only";
  policy_input_mode?: "allow" | "review_required" | "block";
  rule: string;
  /** Its definition has changed since it was pinned. */
  held?: boolean;
}

/** What a running proxy tells the dashboard about itself. */
export interface ProxyStatus {
  server: string;
  mode: string;
  policy: {
    file: string;
    version: string;
    /** The text in force. */
    text: string;
    diagnostics: { severity: "error" | "warning"; cause: string; line?: number; column?: number }[];
    /** Why the file as it stands now is not in force. */
    broken?: string;
  };
  /** Whose tools these are, if the policy tells callers apart. */
  caller?: string;
  tools: ToolStatus[];
}

export interface Publication {
  /** Never fails: a status that cannot be stored is tried again. */
  update(status: ProxyStatus): Promise<void>;
  close(): Promise<void>;
}

export class Statuses {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** A place for one proxy's status. It is kept fresh until closed, so that of a killed proxy soon expires. */
  publication(): Publication {
    const key = `status:${randomUUID()}`;
    let text: string | undefined;
    const write = async (): Promise<void> => {
      if (text !== undefined) await this.#store.put(key, text, 3 * REFRESH_MS).catch(() => {});
    };
    const timer = setInterval(() => void write(), REFRESH_MS).unref();
    return {
      update(status) {
        text = stringifyJson(status);
        return write();
      },
      close: async () => {
        clearInterval(timer);
        await this.#store.take(key).catch(() => {});
      },
    };
  }

  /** The running proxies. Replicas that say the same count once. */
  async list(): Promise<ProxyStatus[]> {
    return [...new Set(await this.#store.list("status"))].toSorted().map((stored) => parseStored<ProxyStatus>(stored));
  }
}
