import type { Compose } from "@hubward/changes";
import { parseRepositoryPatterns, type RepositoryPatterns } from "@hubward/core/internal";
import type { Clock, GitHubOptions, Host } from "@hubward/github";
import { systemClock } from "@hubward/github/internal";
import type { Store } from "@hubward/store";
import type { CustomTool } from "./custom/tool.ts";
import type { Texts } from "./texts.ts";

export interface Selection {
  /** Toolset names, `default` or `all`. Without this and `tools`, the default toolsets. */
  toolsets?: string[];
  tools?: string[];
  excludeTools?: string[];
  /** Tools made with `defineTool`. They are in no toolset, and are offered whichever toolsets are chosen. */
  customTools?: readonly CustomTool[];
  /** `compose` of `@hubward/compose`. Without it, the tools for change sets are not on offer. */
  compose?: Compose;
  features?: string[];
  /** Switches on the features that `schemas/features.json` marks. */
  insiders?: boolean;
  readOnly?: boolean;
  /** How a model learns of the tools. With any but `toolsets`, the default is every toolset. */
  discovery?: "toolsets" | "skills" | "search" | "script";
}

/** From the strictest on. */
export const CONFIRM_LEVELS = ["all", "risky", "destructive", "none"] as const;

export interface Settings {
  /** The lowest effect that the gate holds back. */
  confirm: (typeof CONFIRM_LEVELS)[number];
  /** No write is sent. Each is judged for another token, which will send it later. A `compose` that stages sets this. */
  staging: boolean;
  /** Whether to ask the user through clients that say they can. */
  elicitation: boolean;
  maxResultBytes: number;
  /** The most lines from the end of a job log that one call may ask for. */
  contentWindowSize: number;
  outputSchemas: boolean;
  /** Lists come as CSV in the text block. */
  csv: boolean;
  /** Calls a minute for each caller; 0 for no limit. */
  rateLimit: number;
  /** The only repositories that may be used; without it, all. */
  repos?: RepositoryPatterns;
  /** Withholds text by authors without push access. */
  lockdown: boolean;
  /** How long a repository's visibility and an author's access are remembered; 0 for not at all. */
  accessCacheMs: number;
  /** Labels reads with `_meta.ifc`. */
  flowLabels: boolean;
  /** Whether results lose their credentials. */
  redact: boolean;
  /** Credentials of the server's own, which are redacted whatever their shape. The caller's token always is. */
  secrets: readonly string[];
  /** How long after its reply is lost a request may still land. GitHub ends one after ten seconds. */
  inFlightMs: number;
  clock: Clock;
  /** Takes what the operator should know. */
  log: (line: string) => void;
}

export interface ServerOptions
  extends Selection, Partial<Omit<Settings, "repos" | "flowLabels" | "csv" | "inFlightMs" | "clock">> {
  host: Host;
  /** The host is Hubward's sandbox, and the instructions say so. */
  sandbox?: boolean;
  version: string;
  /** Leaves out of `tools/list` what a classic token lacks the scopes for, which takes a request to find out. */
  hideByScope?: boolean;
  disableInstructions?: boolean;
  texts?: Texts;
  /** For all that the server remembers. Without it, writes are journalled in `HUBWARD_HOME`, and the rest stays in memory. */
  store?: Store;
  /** For the journal of writes alone. */
  journal?: Store;
  /** How long the journal keeps this server's writes, and so how long they can be undone; 30 by default. */
  journalDays?: number;
  /** How long to wait for GitHub. */
  patience?: Pick<GitHubOptions, "timeoutMs" | "deadlineMs" | "retryPausesMs" | "clock"> & { inFlightMs?: number };
  /** Such as `acme/*` and `other/app`. */
  repos?: string[];
}

export function settingsOf({
  compose,
  staging = false,
  confirm = "all",
  elicitation = true,
  maxResultBytes = 32_768,
  contentWindowSize = 5000,
  outputSchemas = true,
  rateLimit = 600,
  repos,
  lockdown = false,
  accessCacheMs = 5 * 60_000,
  redact = true,
  secrets = [],
  features = [],
  patience: { inFlightMs = 10_000, clock = systemClock } = {},
  log = () => {},
}: ServerOptions): Settings {
  const stages = staging || compose?.stages === true;
  return {
    staging: stages,
    // `none` would also stop the watch for leaks, which whoever applies the writes cannot make up for.
    confirm: stages ? "all" : confirm,
    elicitation,
    maxResultBytes,
    contentWindowSize,
    outputSchemas,
    csv: features.includes("csv_output"),
    rateLimit,
    repos: repos && parseRepositoryPatterns(repos),
    lockdown,
    accessCacheMs,
    flowLabels: features.includes("ifc_labels"),
    redact,
    secrets,
    inFlightMs,
    clock,
    log,
  };
}
