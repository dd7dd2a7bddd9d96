import { randomUUID } from "node:crypto";
import { parseStored } from "@hubward/changes";
import type { Fault, PlacedFault, Policy as PolicySettings } from "@hubward/core/formats";
import { stringifyJson } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import type { Store } from "@hubward/store";
import type { Diagnostic, Mode, Policy } from "../policy/policy.ts";

const REFRESH_MS = 10_000;

/** What a running proxy tells the dashboard about itself. */
export interface ProxyStatus {
  server: string;
  mode: Mode;
  /** The GitHub that a Hubward server works on. */
  host?: string;
  policy: {
    file: string;
    version: string;
    /** The text in force. */
    text: string;
    diagnostics: Diagnostic[];
    /** The file as it stands now, if that does not load. */
    edit?: { text?: string; faults: PlacedFault[] };
  };
  /** As the server lists them. */
  tools: Tool[];
  terms: Terms;
}

/** With the server's tools, all that it takes to say what any caller may do. */
export interface Terms {
  settings: PolicySettings;
  /** Those of `settings` that hold for this server, in their order. */
  rules: { path: Fault["path"]; line?: number }[];
  running: Policy["server"];
  isBoundary: boolean;
  isHubward: boolean;
  held: string[];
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
    const texts = [...new Set(await this.#store.list("status"))].toSorted();
    // During an upgrade, a proxy of an earlier release says too little.
    return texts.map((stored) => parseStored<ProxyStatus>(stored)).filter(({ terms }) => terms !== undefined);
  }
}
