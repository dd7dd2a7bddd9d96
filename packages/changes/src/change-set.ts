import type { NotUndone } from "@hubward/core";
import type { AuditOutcome } from "@hubward/core/formats";
import type { JsonObject } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { Decider } from "./need.ts";
import type { Pins } from "./pins.ts";
import type { Quorum, Vote } from "./quorum.ts";
import type { SettlingRead } from "./settling.ts";
import type { Undo } from "./undo.ts";

export const MINUTE_MS = 60_000;
export const DAY_MS = 24 * 60 * MINUTE_MS;
/** How long a preview, a question or the answer to one is good for. */
export const CONSENT_MS: number = 10 * MINUTE_MS;

export type State =
  | "proposed"
  | "approved"
  /** It has been sent. Unless a process holds its lease, nobody knows yet how it ended. */
  | "applying"
  | "applied"
  | "partial"
  | "failed"
  /** It was released for a repeat, and how it ended was never learnt. */
  | "unknown"
  | "denied"
  | "expired"
  | "stale"
  | "undone";

const TRANSITIONS: Record<State, State[]> = {
  proposed: ["approved", "applying", "denied", "expired", "stale"],
  // It is `proposed` again when the policy has come to want other reviewers.
  approved: ["proposed", "applying", "denied", "expired", "stale"],
  // It goes back to `approved` when nothing was sent after all, and to `denied` when the server's own question was.
  applying: ["applying", "applied", "partial", "failed", "unknown", "approved", "denied", "stale"],
  partial: ["applying", "applied", "partial", "undone"],
  applied: ["applied", "undone"],
  undone: [],
  failed: [],
  unknown: [],
  denied: [],
  expired: [],
  stale: [],
};

export const STATES: string[] = Object.keys(TRANSITIONS);

export interface Step {
  tool: string;
  arguments: JsonObject;
  /** Which of a gateway's servers it is for. */
  server?: string;
  /** Every step of a composed set has one. */
  id?: string;
  /** It is the inverse at `position` of the write whose change set is `write`, which was the step `step`. */
  undoes?: {
    write: string;
    position: number;
    step: string;
    expects?: Pins;
    /** Its target had `id` until it was deleted. An earlier inverse makes it anew, and `argument` refers to that one. */
    remade?: { id: string; argument: string };
  };
  /** It is one entry of the list `argument` of a call, which was given as the step `step`. */
  entryOf?: { step: string; argument: string };
  /** It is from a staged file, and was staged when its target had these pins. */
  staged?: { changeSet: string; pins: Pins };
}

/**
 * What a set has that a tool such as `apply_changes` has composed. Each of its steps is sent as a set of its own. It is
 * stored anew for each consent that it needs, with the id that its caller knows as `targetKey`.
 */
export interface Composition {
  tool: string;
  title?: string;
  /** The set that it takes back. */
  undoes?: string;
  /** The writes of that set that have no inverse. */
  irreversible?: NotUndone[];
  /** The steps that were put up for consent. */
  previews?: StepPreview[];
  need?: Decider;
  /** The steps that are not to be sent, each with the reason. */
  leftOut?: Record<string, string>;
  /** The codes of the failures for which some of those are left out. */
  refused?: Record<string, string>;
}

/** Whose change sets these are. A proxy and the server behind it each keep their own. */
export interface Owner {
  keeper: "server" | "proxy";
  server: string;
  caller: string;
}

/** Names a write, however often it is asked for. */
export interface WriteKey extends Owner {
  /** Equal for calls that ask for the same thing. */
  digest: string;
}

/** What a caller wants written. */
export interface Intent extends WriteKey {
  /** For the set that is made of it, if that must be known beforehand. */
  id?: string;
  steps: [Step, ...Step[]];
  composition?: Composition;
  /** Equal for the same operation on the same thing, however it is worded. */
  targetKey: string;
  effect: string;
  repository?: string;
  /** What is acted on within the repository, such as `#7` or a branch. */
  target?: string;
  /** What a lone write does, redacted, for whoever looks at it later. */
  preview?: JsonObject;
  policy?: string;
  /** The caller's groups when it asked, by which an edited policy judges what waits. */
  groups?: string[];
  rule?: string;
  /** What this one carries out: a proxy's change set, or a step of the composed set `partOf`. */
  relayId?: string;
  partOf?: string;
  /** The proxy that sent it writes to this very log. */
  isLoggedByProxy?: boolean;
}

/** Who or what agreed to a write, or refused it. */
export interface Decision {
  source: "queue" | "elicitation" | "proxy" | "confirm" | "allowance" | "settings";
  by?: string;
  reason?: string;
}

/** Whose consent a set waits for, and what they were shown. */
export type Request = { reason: string } & (
  | { of: "model"; warnings: string[] }
  | { of: "user"; handle: string; typeToConfirm?: string }
  /** `audience` is who is notified of it. */
  | { of: "reviewer"; audience?: string; preview?: JsonObject; quorums?: Quorum[]; votes?: Vote[] }
);

export type Outcome = Omit<AuditOutcome, "type" | "decision">;

export interface Attempt {
  /** The audit line that was written before it was sent. */
  line?: number;
  startedAt: number;
  /** What the keeper needs to look for its effect later. */
  baseline: JsonObject;
  /** The reads that release it for a repeat, once it is known that its effect cannot be looked for. */
  settledBy?: SettlingRead[];
  outcome?: Outcome;
  /** What the caller was to be told, for as long as a repeat may need it. */
  result?: JsonObject;
  undo?: Undo;
}

export interface ChangeSet extends Intent {
  id: string;
  state: State;
  pins: Pins;
  createdAt: number;
  /** When its consent, or the wait for it, ends. */
  expiresAt: number;
  /** How long it is kept after that, if not for the default time. */
  retentionMs?: number;
  request?: Request;
  decision?: Decision & { time: number };
  /** Why it is stale. */
  cause?: string;
  attempt?: Attempt;
  /** The caller knows how it ended, so the same call again is a new write. */
  isSettled?: boolean;
}

/** The call that asks for a set. */
export function callOf({ steps, composition }: Intent): Step {
  if (!composition) return { tool: steps[0].tool, arguments: steps[0].arguments };
  const { tool, title, undoes } = composition;
  if (tool === steps[0].tool) return joinEntries(steps);
  return { tool, arguments: undoes === undefined ? { title, steps } : { change_set: undoes } };
}

/** The call that was split into these steps. */
export function joinEntries(entries: [Step, ...Step[]]): Step {
  const [{ tool, arguments: args, entryOf: { argument = "" } = {} }] = entries;
  return { tool, arguments: { ...args, [argument]: entries.flatMap((entry) => entry.arguments[argument]) } };
}

/** The id by which its caller knows a set. */
export function publicIdOf({ id, partOf, composition, targetKey }: ChangeSet): string {
  return partOf ?? (composition ? targetKey : id);
}

/** Names a step in the journal. An inverse has the same name in every undo, so that none sends it twice. */
export function journalIdOf(changeSet: string, { id, undoes }: Pick<Step, "id" | "undoes">): string {
  return undoes ? `undo.${undoes.write}.${undoes.position}` : `${changeSet}.${id}`;
}

/** Nobody has decided on it or is queued to, and it has not been sent. */
export function isMerePreview(set: ChangeSet): boolean {
  return !set.attempt && !set.decision && !isQueued(set);
}

export function mayBecome({ state }: ChangeSet, next: State): boolean {
  return TRANSITIONS[state].includes(next);
}

/** Something may have landed of which the caller does not know, so the same call again is a repeat. */
export function isUnsettled({ state, isSettled }: ChangeSet): boolean {
  return state === "applying" || ((state === "applied" || state === "partial") && !isSettled);
}

export function isWaiting({ state }: ChangeSet): boolean {
  return state === "proposed" || state === "approved";
}

/** Whether any step of a composed set may still be sent. */
export function mayGoOn(set: ChangeSet): boolean {
  return isWaiting(set) || set.state === "applying" || set.state === "partial";
}

export function isQueued({ request }: ChangeSet): boolean {
  return request?.of === "reviewer";
}

export function isByPerson({ source }: Decision): boolean {
  return source === "queue" || source === "elicitation" || source === "proxy";
}

/** Until when a set bears on the next call that asks for the same. */
export function openUntil(set: ChangeSet): number {
  if (set.state === "applying") return Number.MAX_SAFE_INTEGER;
  if (isUnsettled(set)) return (set.attempt?.startedAt ?? 0) + DAY_MS;
  // A reviewer is not asked again, and repeating a stale call gains nothing.
  const stands = (set.state === "denied" && isQueued(set)) || (set.state === "stale" && set.request?.of === "model");
  return isWaiting(set) || stands ? set.expiresAt : 0;
}
