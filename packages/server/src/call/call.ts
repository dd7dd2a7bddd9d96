import type { Grant, Relay } from "@hubward/changes";
import type { Tool } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import type { GitHub, Host } from "@hubward/github";
import type { Access, Credential } from "@hubward/github/internal";
import type { ToolCall } from "@hubward/mcp";
import type { Containment } from "../containment/containment.ts";
import type { Runnable } from "../custom/tool.ts";
import type { Context, Read } from "../operation.ts";
import type { Redactor } from "../result/redactor.ts";
import type { Settings } from "../settings.ts";
import type { BatchReads } from "./batch-reads.ts";
import type { LazyJournal } from "./journal.ts";
import type { Offer } from "./offer.ts";
import type { Snapshots } from "./snapshots.ts";
import type { CallStore } from "./store.ts";

export interface Caller {
  /** Who is calling: the operating system's user on stdio, a hash of the token over HTTP. */
  id: string;
  /** Any replica may serve it, so what it has read is kept in the store for a day, and not for the life of the process. */
  isRemote?: boolean;
  /** Without a token, only public data can be read. */
  token?: string;
  /** Asked for a token when `token` is absent. */
  credential?: Credential;
  /** Comes before both, for a call that is about one account. */
  tokenOfOwner?: (owner: string) => string | undefined;
}

/** A request for a tool, with everything that serving it may use. */
export interface Incoming {
  tool: Runnable;
  request: ToolCall;
  caller: Caller;
  settings: Settings;
  host: Host;
  github: GitHub;
  store: CallStore;
  /** Where what the caller has read is remembered. */
  reads: CallStore;
  journal: LazyJournal;
  snapshots: Snapshots;
  batchReads: BatchReads;
  openCache: Context["openCache"];
  /** What the proxy before this server says of the call. */
  relay?: Relay;
  /** The consent of the change set that the call is a step of. */
  grant?: Grant;
  /** The pass through the batch that the call is an entry of. */
  pass?: string;
  offer: Offer;
  /** Those on offer, without any that are hidden because the caller's token lacks their scopes. */
  listedTools: () => Promise<Tool[]>;
  /** Answers instead of the tool's handler in the catalogue. */
  operation?: Read<never, object>;
}

/** A request whose arguments are valid. */
export interface Call extends Incoming, Containment {
  args: JsonObject;
  /** Names what is asked for, however it was spelt. */
  digest: string;
  redactor: Redactor;
  /** Where all that the call has shown came from. */
  sources: Set<string>;
  onAnswered: Access["onAnswered"];
  warnings: Set<string>;
  warn: (message: string) => void;
}

/** Whether the call is the dry run by which a proxy or a change set judges a write. */
export function isForJudging({ relay, args }: Call): boolean {
  return relay?.isForReview === true && args.confirm === false;
}

export function accessOf(call: Call): Access {
  const { tool, caller, request, warn, guard, onAnswered } = call;
  return {
    token: caller.token,
    signal: request.signal,
    neverRetry: tool.neverRetried,
    sharesReads: isForJudging(call),
    warn,
    guard,
    onAnswered,
  };
}
