import { randomBytes } from "node:crypto";
import type { AuditDecision, AuditEvent, AuditReview } from "@hubward/core/formats";
import { digest, redactJson, stringifyJson } from "@hubward/core/internal";
import type { ChangeSetFilter, Transaction } from "@hubward/store/internal";
import { Audit } from "./audit.ts";
import {
  callOf,
  type ChangeSet,
  DAY_MS,
  type Decision,
  type Intent,
  isMerePreview,
  isQueued,
  isUnsettled,
  isWaiting,
  mayBecome,
  mayGoOn,
  openUntil,
  publicIdOf,
  type State,
  type Step,
  type WriteKey,
} from "./change-set.ts";
import { redactArguments } from "./leaks.ts";
import { addNotice, NOTICE_MS } from "./notice.ts";
import type { Pins } from "./pins.ts";
import { isTooLongToKeep } from "./size.ts";
import { parseStored } from "./stored.ts";

export const RETENTION_MS: number = 30 * DAY_MS;
const EXPIRE_AT_ONCE = 200;

type Verdict = Pick<AuditDecision, "verdict" | "reason" | "code" | "dispatched">;

/** Change sets as one transaction sees them. Every change of state goes through `move`, beside its audit line. */
export class Ledger {
  readonly transaction: Transaction;
  readonly now: number;
  readonly #retentionMs: number | undefined;

  /** `retentionMs` is for the sets that it drafts. */
  constructor(transaction: Transaction, now: number, retentionMs?: number) {
    this.#retentionMs = retentionMs;
    this.transaction = transaction;
    this.now = now;
  }

  /** A set whose time is up is `expired`, whether or not that has been stored yet. */
  async find(filter: ChangeSetFilter): Promise<ChangeSet[]> {
    return (await this.#load(filter)).map((set) =>
      isWaiting(set) && set.expiresAt <= this.now ? { ...set, state: "expired" } : set,
    );
  }

  /** The sets for the same write that still bear on it, newest first. */
  findOpen({ keeper, server, caller, digest: write }: WriteKey): Promise<ChangeSet[]> {
    return this.find({ keeper, server, caller, digest: write, openAt: this.now });
  }

  async get(id: string): Promise<ChangeSet | undefined> {
    return (await this.find({ id }))[0];
  }

  /** A new set, not stored yet. */
  draft(intent: Intent, pins: Pins, lifetimeMs: number): ChangeSet {
    const { id = newId() } = intent;
    const times = { createdAt: this.now, expiresAt: this.now + Math.ceil(lifetimeMs), retentionMs: this.#retentionMs };
    return { ...intent, id, state: "proposed", pins, ...times };
  }

  async move(set: ChangeSet, state: State, change: Partial<ChangeSet> = {}): Promise<ChangeSet> {
    if (!mayBecome(set, state)) throw new Error(`Change set ${set.id} is ${set.state}, and cannot become ${state}.`);
    const moved = await this.save({ ...set, ...change, state });
    // An approval that comes back unused is no news.
    if (state !== "approved" || set.state === "proposed") await addNotice(this, moved);
    return moved;
  }

  async save(set: ChangeSet): Promise<ChangeSet> {
    const { id, keeper, server, caller, state } = set;
    const kept_until = Math.max(set.expiresAt, set.attempt?.startedAt ?? 0) + (set.retentionMs ?? RETENTION_MS);
    await this.transaction.changeSets.put({
      id,
      keeper,
      server,
      caller,
      digest: set.digest,
      state,
      target: set.targetKey,
      relay_id: set.relayId ?? null,
      created_at: set.createdAt,
      expires_at: set.expiresAt,
      open_until: openUntil(set),
      kept_until,
      body: stringifyJson({ ...set, steps: stepsToKeep(set) }),
    });
    // A step is listed with its set, and what a proxy has passed on as the proxy's, which keeps no set that it passes on whole.
    const isProxys = set.isLoggedByProxy && !set.composition;
    if (set.partOf === undefined && !isProxys && set.effect !== "read") {
      const listed = { change_set: publicIdOf(set), caller, kept_until };
      await this.transaction.history.put({ ...listed, is_preview: Number(isMerePreview(set)) });
    }
    return set;
  }

  async decide(set: ChangeSet, verdict: "approved" | "denied", decision: Decision): Promise<ChangeSet> {
    const { by = "", reason } = redactJson(decision);
    await this.logReview(set, verdict, by, reason);
    return this.conclude(set, verdict, decision);
  }

  /** Stores a decision whose reviews are in the log already. */
  conclude(set: ChangeSet, verdict: "approved" | "denied", decision: Decision): Promise<ChangeSet> {
    return this.move(set, verdict, { decision: { ...decision, reason: redactJson(decision).reason, time: this.now } });
  }

  /** Ends a set that waits and can no longer run. */
  async withdraw(set: ChangeSet, cause: string): Promise<ChangeSet> {
    if (!isWaiting(set)) return set;
    if (set.request?.of !== "model") await this.logReview(set, "withdrawn", "", cause);
    return this.move(set, "stale", { cause });
  }

  /** Stores the expiries that are due, and forgets the sets that ended long ago. */
  async tidy(): Promise<void> {
    const due = await this.#load({ states: ["proposed", "approved"], expiredAt: this.now, limit: EXPIRE_AT_ONCE });
    for (const set of due) {
      if (isQueued(set)) await this.logReview(set, "expired", "");
      await this.move(set, "expired");
    }
    await this.transaction.changeSets.prune(this.now);
    await this.transaction.outbox.prune(this.now - NOTICE_MS);
  }

  logDecision(set: ChangeSet, verdict: Verdict): Promise<number | undefined> {
    const { id, steps, composition, effect, repository, target, rule, groups, decision } = set;
    const given = callOf(set).arguments;
    // The steps of a composed set have lines of their own.
    const args = composition && composition.tool !== steps[0].tool ? { ...given, steps: steps.length } : given;
    return this.log(set, {
      type: "decision",
      ...subjectOf(set),
      groups,
      ...(isTooLongToKeep(args) ? { arguments_digest: digest(args) } : { arguments: redactArguments(args) }),
      effect,
      repository,
      target,
      rule,
      ...verdict,
      change_set: publicIdOf(set),
      approval: isQueued(set) ? id : undefined,
      reviewer: decision?.by,
    });
  }

  async log(set: ChangeSet, event: AuditEvent["event"]): Promise<number | undefined> {
    // A wait in the server's own queue is known to no proxy.
    if (set.isLoggedByProxy && !isQueued(set)) return undefined;
    return new Audit(this.transaction, () => this.now).append(redactJson(event));
  }

  async logReview(
    set: ChangeSet,
    verdict: AuditReview["verdict"],
    reviewer: string,
    reason?: string,
    awaiting?: string,
  ): Promise<void> {
    const { id: approval, repository, target } = set;
    await this.log(set, {
      type: "review",
      ...subjectOf(set),
      repository,
      target,
      approval,
      reviewer,
      verdict,
      reason,
      awaiting,
    });
  }

  async #load(filter: ChangeSetFilter): Promise<ChangeSet[]> {
    return (await this.transaction.changeSets.find(filter)).map((body) => parseStored<ChangeSet>(body));
  }
}

export function newId(): string {
  return randomBytes(6).toString("hex");
}

/** A credential is kept only while a reviewer's decision needs it, and long arguments only if they may be read or sent. */
function stepsToKeep(set: ChangeSet): Step[] {
  if (isQueued(set) && (isWaiting(set) || isUnsettled(set))) return set.steps;
  const keepsLong = isQueued(set) || (set.composition !== undefined && mayGoOn(set));
  return set.steps.map(({ arguments: args, ...step }) => ({
    ...step,
    arguments: !keepsLong && isTooLongToKeep(args) ? {} : redactArguments(args),
  }));
}

function subjectOf(set: ChangeSet): Pick<AuditReview, "server" | "caller" | "tool" | "policy"> {
  const { server, caller, policy = "" } = set;
  return { server, caller, tool: callOf(set).tool, policy };
}
