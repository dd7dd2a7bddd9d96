import { isObject, type JsonObject, mapValues } from "@hubward/core/internal";
import type { Pins } from "./pins.ts";
import type { Quorum } from "./quorum.ts";

/**
 * What a proxy tells a Hubward server about a call, in its `_meta`. Like an answer to a question, it is the word of the
 * client and not of the model, which can only give arguments.
 */
export interface Relay {
  /** The id of the proxy's journal. A server that shares it leaves the audit log to the proxy. */
  journal?: string;
  /** The proxy judges the flow from private to public, so the server does not. */
  judgesFlow?: boolean;
  /** The result is to say whether it has shown anything private. */
  wantsSources?: boolean;
  /** The dry run is for a reviewer: it is not cut, and the model does not see it. */
  isForReview?: boolean;
  /** A script reads the result, and no model: it is JSON, has all members, and comes in larger pages. */
  isForScript?: boolean;
  /** The dry run is of a step whose target is not there yet, so only its arguments are judged. */
  isFromArguments?: boolean;
  /** That step commits to a branch that an earlier one deletes. */
  isOnDeletedBranch?: boolean;
  /** The dry run is of a write that another token will send. */
  isStaged?: boolean;
  /** The call is an inverse of this write of the caller's. */
  undoes?: string;
  /** The dry run is to give even the contents of `META.taken` that its preview does not show. */
  wantsContents?: boolean;
  /** The dry run is to give `META.code`. */
  wantsCode?: boolean;
  /** What a reviewer has to tell the agent, for the result's `warnings`. */
  note?: string;
  /** The policy has judged the write as it was with these pins. Unlike `approved`, that is nobody's consent. */
  judged?: Pins;
  /** Who must approve it, should the server queue it as the repeat of a write that only its own journal has. */
  quorums?: Quorum[];
  /** The proxy's change set. */
  changeSet?: string;
  /** The write has been agreed to as it was with these pins. */
  approved?: Pins;
  /** The user who agreed to it has also allowed such writes for an hour. */
  grantsAllowance?: boolean;
  /** The call is an entry of a batch. See `Setting`. */
  pass?: string;
  /** Asks only what came of that change set, which was sent so many milliseconds ago. */
  settleAfterMs?: number;
}

/** What a server has found when asked to settle a change set, if it is not the write's result. */
export type Settlement = "absent" | "released" | "untraceable";

export function toPins(value: unknown): Pins {
  return mapValues(isObject(value) ? value : {}, (pins) => (isObject(pins) ? pins : {}));
}

function toQuorum({ approvals, reviewers }: JsonObject): Quorum {
  const listOf = (names: unknown): string[] | undefined => (Array.isArray(names) ? names.map(String) : undefined);
  return {
    approvals: Math.max(1, Math.ceil(Number(approvals)) || 1),
    reviewers: isObject(reviewers) ? { names: listOf(reviewers.names), groups: listOf(reviewers.groups) } : undefined,
  };
}

export function parseRelay(value: unknown): Relay | undefined {
  if (!isObject(value)) return undefined;
  const text = (name: keyof Relay, from: JsonObject = value): string | undefined =>
    typeof from[name] === "string" ? from[name].slice(0, 64) : undefined;
  return {
    journal: text("journal"),
    judgesFlow: value.judgesFlow === true,
    wantsSources: value.wantsSources === true,
    isForReview: value.isForReview === true,
    isForScript: value.isForScript === true,
    isFromArguments: value.isFromArguments === true,
    isOnDeletedBranch: value.isOnDeletedBranch === true,
    isStaged: value.isStaged === true,
    undoes: text("undoes"),
    wantsContents: value.wantsContents === true,
    wantsCode: value.wantsCode === true,
    note: typeof value.note === "string" ? value.note : undefined,
    judged: isObject(value.judged) ? toPins(value.judged) : undefined,
    quorums: Array.isArray(value.quorums) ? value.quorums.filter(isObject).map(toQuorum) : undefined,
    changeSet: text("changeSet"),
    approved: isObject(value.approved) ? toPins(value.approved) : undefined,
    grantsAllowance: value.grantsAllowance === true,
    pass: text("pass"),
    settleAfterMs: typeof value.settleAfterMs === "number" ? value.settleAfterMs : undefined,
  };
}
