import type { NotUndone } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import type { ReviewStep } from "@hubward/core/outline";
import type { Store } from "@hubward/store";
import type { Transaction } from "@hubward/store/internal";
import { callOf, type ChangeSet, DAY_MS, isQueued, type Outcome, publicIdOf, type State } from "./change-set.ts";
import { Ledger } from "./ledger.ts";
import type { Pins } from "./pins.ts";
import { type Reviewer, type Tally, tallyOf } from "./quorum.ts";
import { Refusal } from "./refusal.ts";
import { addVote, refusalToApprove, refusalToDeny } from "./voting.ts";

export type ReviewVerdict = "approved" | "denied";

export type ApprovalState = "pending" | "approved" | "denied" | "spent" | "expired" | "withdrawn";

/** A change set in the queue, as a reviewer sees it. */
export interface Approval {
  id: string;
  state: ApprovalState;
  server: string;
  caller: string;
  tool: string;
  /** Whole, as they will be sent. */
  arguments: JsonObject;
  digest: string;
  pins: Pins;
  effect?: string;
  repository?: string;
  target?: string;
  rule: string;
  /** Why it needs a review. */
  reason: string;
  /** The policy's version. */
  policy: string;
  /** A Hubward server's dry run. */
  preview?: JsonObject;
  /** Of a composed set: the id that its caller knows, its steps, and why some are not to be sent. */
  change_set?: string;
  steps?: ReviewStep[];
  left_out?: Record<string, string>;
  /** Of an undo: what it leaves as it is. */
  not_undone?: NotUndone[];
  created_at: string;
  expires_at: string;
  approvals: Tally;
  review?: { reviewer: string; reason?: string; time: string };
  /** Why it was withdrawn. */
  cause?: string;
  /** What came of sending it. A spent approval without one is running, or its process died. */
  outcome?: Outcome;
}

export interface ApprovalSummary extends Pick<Approval, "id" | "state" | "tool" | "caller" | "created_at"> {
  summary: string;
  /** Grows whenever it is stored again. */
  revision: number;
}

const STATES: Partial<Record<string, ApprovalState>> = {
  proposed: "pending",
  approved: "approved",
  denied: "denied",
  expired: "expired",
  stale: "withdrawn",
} satisfies Partial<Record<State, ApprovalState>>;

/** The queue of writes that wait for a person, whichever server or proxy put them there. */
export class Approvals {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Anyone's: check `server` and `caller` before showing it to an agent. */
  async get(id: string): Promise<Approval | undefined> {
    const set = await this.#ledger().get(id);
    return set && isQueued(set) ? toApproval(set) : undefined;
  }

  async require(id: string): Promise<Approval> {
    return toApproval(await requireQueued(this.#ledger(), id));
  }

  /** Oldest first. An approval stays listed for a day after it expires. */
  async summaries(): Promise<ApprovalSummary[]> {
    const now = this.#store.now();
    const rows = await this.#store.approvals.list({ expiresAfter: now - DAY_MS });
    return rows.map(({ change_set: id, state, tool, caller, summary, created_at, expires_at, revision }) => {
      const hasLapsed = expires_at <= now && (state === "proposed" || state === "approved");
      return {
        id,
        state: hasLapsed ? "expired" : approvalState(state),
        tool,
        caller,
        created_at: toTime(created_at),
        summary,
        revision,
      };
    });
  }

  /** The same approvals, whole, or those of them that are in one state. */
  async list(only?: ApprovalState): Promise<Approval[]> {
    const wanted = (await this.summaries()).filter(({ state }) => state === (only ?? state));
    const approvals = await Promise.all(wanted.map(({ id }) => this.get(id)));
    return approvals.filter((approval) => approval !== undefined);
  }

  /** Why `reviewer` may not give each verdict now, where they may not. */
  async findRefusals(id: string, reviewer: Reviewer): Promise<Partial<Record<ReviewVerdict, string>>> {
    const set = await requireQueued(this.#ledger(), id);
    return {
      approved: refusalOf(set, "approved", reviewer)?.message,
      denied: refusalOf(set, "denied", reviewer)?.message,
    };
  }

  /**
   * One denial ends a set, while it may take several approvals. Approving a composed set leaves out the steps that are
   * `struck`, and those that cannot run without them.
   */
  decide(
    id: string,
    verdict: ReviewVerdict,
    by: Reviewer | string,
    reason?: string,
    struck: string[] = [],
  ): Promise<Approval> {
    const reviewer = typeof by === "string" ? { name: by } : by;
    return this.#store.transaction(async (transaction) => {
      const ledger = this.#ledger(transaction);
      const set = await requireQueued(ledger, id);
      const refusal = refusalOf(set, verdict, reviewer);
      if (refusal) throw refusal;
      if (verdict === "approved") return toApproval(await addVote(ledger, set, reviewer, reason, struck));
      return toApproval(await ledger.decide(set, verdict, { source: "queue", by: reviewer.name, reason }));
    });
  }

  #ledger(transaction: Transaction = this.#store): Ledger {
    return new Ledger(transaction, this.#store.now());
  }
}

/** Ends all that a caller of any proxy has waiting, in the transaction that ends the caller. */
export async function withdrawAllOf(
  caller: string,
  cause: string,
  transaction: Transaction,
  now: number,
): Promise<void> {
  const ledger = new Ledger(transaction, now);
  for (const set of await ledger.find({ keeper: "proxy", caller, states: ["proposed", "approved"] }))
    await ledger.withdraw(set, cause);
}

export function approvalState(state: string): ApprovalState {
  return STATES[state] ?? "spent";
}

/** The steps of a composed set that were put up for consent. */
function reviewStepsOf({ steps, composition }: Pick<ChangeSet, "steps" | "composition">): ReviewStep[] {
  return (composition?.previews ?? []).map((step) => ({
    ...step,
    arguments: steps[step.position - 1]?.arguments ?? {},
  }));
}

/** The writes that an undo has no inverse for, and those whose inverse is left out. */
function notUndoneOf({ steps, composition }: ChangeSet): NotUndone[] | undefined {
  if (composition?.undoes === undefined) return undefined;
  const reasons = new Map(Object.entries(composition.leftOut ?? {}));
  const leftOut = steps.flatMap(({ id = "", undoes }) => {
    const reason = reasons.get(id);
    return undoes && reason !== undefined ? [{ step: undoes.step, reason }] : [];
  });
  return [...(composition.irreversible ?? []), ...leftOut];
}

function refusalOf(set: ChangeSet, verdict: ReviewVerdict, reviewer: Reviewer): Refusal | undefined {
  // An approval that has not been used can still be taken back.
  if (set.state !== "proposed" && !(verdict === "denied" && set.state === "approved"))
    return new Refusal("conflict", `Approval ${set.id} is already ${approvalState(set.state)}.`);
  return verdict === "approved" ? refusalToApprove(set, reviewer) : refusalToDeny(set, reviewer);
}

async function requireQueued(ledger: Ledger, id: string): Promise<ChangeSet> {
  const set = await ledger.get(id);
  if (set && isQueued(set)) return set;
  throw new Refusal("not_found", `There is no approval ${id}.`);
}

function toApproval(set: ChangeSet): Approval {
  const { id, server, caller, digest, pins, effect, repository, target, request, decision, cause } = set;
  return {
    id,
    state: approvalState(set.state),
    server,
    caller,
    ...callOf(set),
    ...(set.composition && {
      change_set: publicIdOf(set),
      steps: reviewStepsOf(set),
      left_out: set.composition.leftOut,
      not_undone: notUndoneOf(set),
    }),
    digest,
    pins,
    effect,
    repository,
    target,
    rule: set.rule ?? "",
    reason: request?.reason ?? "",
    policy: set.policy ?? "",
    preview: request?.of === "reviewer" ? request.preview : undefined,
    created_at: toTime(set.createdAt),
    expires_at: toTime(set.expiresAt),
    approvals: tallyOf(set),
    review: decision && { reviewer: decision.by ?? "", reason: decision.reason, time: toTime(decision.time) },
    cause,
    outcome: set.attempt?.outcome,
  };
}

export function toTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString();
}
