import { Failure, type JsonObject } from "@hubward/core/internal";
import type { Transaction } from "@hubward/store/internal";
import {
  type ChangeSet,
  CONSENT_MS,
  DAY_MS,
  type Decision,
  type Intent,
  isQueued,
  isUnsettled,
  mayBecome,
  openUntil,
} from "./change-set.ts";
import { enqueue, standingAmong } from "./consent.ts";
import { type Ending, neverSent, storeEnding } from "./ending.ts";
import { notApproved, stillRunning } from "./failures.ts";
import type { Journal } from "./journal.ts";
import type { Lease } from "./lease.ts";
import type { Ledger } from "./ledger.ts";
import { movedPins, type Pins, pinsMoved } from "./pins.ts";
import type { Quorum } from "./quorum.ts";
import { nameOfRead, type SettlingRead } from "./settling.ts";
import type { Undo } from "./undo.ts";
import { applyQuorums } from "./voting.ts";

export interface Start {
  /** The set that was proposed or sent before, if there is one. */
  set?: ChangeSet;
  /** Says more than was known when the write was opened. */
  intent?: Intent;
  /** For a set that has none yet. */
  decision?: Decision;
  reason: string;
  pins: Pins;
  baseline: JsonObject;
  undo?: Undo;
  /** Is stored with it, and stops it by throwing. */
  alongWith?: (transaction: Transaction) => Promise<void>;
}

/** One call's exclusive hold on one write, from before it is planned until its outcome is stored. */
export class Write {
  readonly journal: Journal;
  readonly intent: Intent;
  readonly #lease: Lease;
  /** The earlier sets for the same write that still bear on it, newest first. */
  #open: ChangeSet[];

  private constructor(journal: Journal, intent: Intent, lease: Lease, open: ChangeSet[]) {
    this.journal = journal;
    this.intent = intent;
    this.#lease = lease;
    this.#open = open;
  }

  /** Fails with `conflict` while another call, in any process, has it. */
  static async open(journal: Journal, intent: Intent): Promise<Write> {
    const lease = await journal.takeLease(intent);
    if (!lease) throw stillRunning();
    try {
      return new Write(journal, intent, lease, await journal.findOpen(intent));
    } catch (error) {
      await lease.release();
      throw error;
    }
  }

  close(): Promise<void> {
    return this.#lease.release();
  }

  /** The earlier attempt that this call repeats. Two equal steps of one set are two writes. */
  get unsettled(): ChangeSet | undefined {
    const { partOf, relayId } = this.intent;
    const isOtherStep = (set: ChangeSet): boolean =>
      partOf !== undefined && set.partOf === partOf && set.relayId !== relayId;
    return this.#open.find((set) => isUnsettled(set) && !isOtherStep(set));
  }

  /** The set that a person has approved, is looking at, or has denied. */
  get standing(): ChangeSet | undefined {
    return standingAmong(this.#open);
  }

  /** The last question about it that has not been answered. */
  get asked(): ChangeSet | undefined {
    return this.#open.find((set) => set.request?.of === "user" && set.state === "proposed");
  }

  /** The last preview of this very call that the model was shown. */
  get preview(): ChangeSet | undefined {
    return this.#open.find((set) => set.request?.of === "model" && !isUnsettled(set));
  }

  /** The attempt at the step or the proxy's set that this call carries out, whoever its caller was then. */
  async findRelayed(): Promise<ChangeSet | undefined> {
    // Over HTTP a caller is a token, which may have been replaced since.
    const { keeper, digest, relayId } = this.intent;
    const sets = relayId === undefined ? [] : await this.journal.find({ keeper, digest, relay_id: relayId });
    return sets.find(({ attempt }) => attempt !== undefined);
  }

  /** A caller that heard nothing repeats its call soon. Much later, the same call means another write, unless it is the same step. */
  isRepeatOf({ attempt, relayId }: ChangeSet): boolean {
    if (relayId !== undefined && relayId === this.intent.relayId) return true;
    return this.journal.now() - (attempt?.startedAt ?? 0) < DAY_MS;
  }

  /** Withdraws `set` and throws `stale` if the state that it rests on has moved. */
  async requireUnmoved(set: ChangeSet, pins: Pins): Promise<void> {
    const moved = movedPins(set.pins, pins);
    if (moved.length === 0) return;
    const withdrawn = await this.withdraw(set, `Changed since the preview: ${moved.join(", ")}.`);
    throw isQueued(withdrawn) ? notApproved(withdrawn) : pinsMoved(moved);
  }

  /** Gives a queued `set` as it stands under `quorums`, which may be back in the queue. */
  async holdTo(set: ChangeSet, quorums: Quorum[]): Promise<ChangeSet> {
    if (set.request?.of !== "reviewer" || JSON.stringify(set.request.quorums) === JSON.stringify(quorums)) return set;
    return this.#note(
      await this.journal.update(async (ledger) => applyQuorums(ledger, (await ledger.get(set.id)) ?? set, quorums)),
    );
  }

  async withdraw(set: ChangeSet, cause: string): Promise<ChangeSet> {
    return this.#note(
      await this.journal.update(async (ledger) => ledger.withdraw((await ledger.get(set.id)) ?? set, cause)),
    );
  }

  /** Uses up the consent, and has the attempt and its audit line on disk. Send nothing before this has returned. */
  async begin(start: Start): Promise<ChangeSet> {
    const { set: earlier, intent = this.intent, decision, reason, pins, baseline, undo, alongWith } = start;
    // The journal's age must cover every attempt in it.
    await this.journal.identify();
    let begun: ChangeSet | undefined;
    const store = async (ledger: Ledger): Promise<ChangeSet> => {
      if (!(await this.#lease.renew(ledger.transaction))) throw stillRunning();
      // A reviewer may have taken the approval back meanwhile.
      const stored = earlier && (await ledger.get(earlier.id));
      if (stored && isQueued(stored) && (stored.state === "proposed" || !mayBecome(stored, "applying")))
        throw notApproved(stored);
      if (stored && !decision && !mayBecome(stored, "applying")) throw notApproved(stored);
      const base = stored && mayBecome(stored, "applying") ? stored : ledger.draft(intent, pins, CONSENT_MS);
      const set: ChangeSet = {
        ...base,
        ...intent,
        id: base.id,
        pins,
        ...(decision && { decision: { ...decision, time: ledger.now } }),
      };
      await alongWith?.(ledger.transaction);
      const verdict = set.decision?.by === undefined ? "allow" : "review";
      const line = await ledger.logDecision(set, { verdict, reason, dispatched: true });
      return (begun = await ledger.move(set, "applying", { attempt: { line, startedAt: ledger.now, baseline, undo } }));
    };
    try {
      return this.#note(await this.journal.update(store));
    } catch (error) {
      // A commit that fails may have been stored all the same.
      if (begun && !(earlier && isUnsettled(earlier))) this.journal.finishLater(begun, neverSent("The store failed."));
      throw error;
    }
  }

  /** To be awaited before each request that writes. It may be with GitHub for `inFlightMs` after its reply is lost. */
  markSending({ id }: ChangeSet, inFlightMs: number): Promise<void> {
    return this.journal.use(async (store) => {
      if (!(await this.#lease.renew())) throw stillRunning();
      await store.put(`in-flight:${id}`, String(Date.now() + inFlightMs), inFlightMs);
    });
  }

  /** How much longer a request of `set` may still land. */
  async inFlightFor({ id }: ChangeSet): Promise<number> {
    return Math.max(0, Number((await this.journal.use((store) => store.get(`in-flight:${id}`))) ?? 0) - Date.now());
  }

  async finish(set: ChangeSet, ending: Ending): Promise<ChangeSet> {
    try {
      return this.#note(await this.journal.update((ledger) => storeEnding(ledger, set, ending)));
    } catch (error) {
      this.journal.finishLater(set, ending);
      throw error;
    }
  }

  /** Lets this call be a new write, whatever came of `set`. */
  async release(set: ChangeSet, approval?: ChangeSet): Promise<void> {
    await this.journal.release(set, approval);
    this.#open = this.#open.filter(({ id }) => id !== set.id);
  }

  /**
   * For an attempt whose effect cannot be looked for. Returns if a person has agreed to send it again. Otherwise it
   * throws `outcome_unknown`, and leaves the write to be released by one of `settledBy` or in the queue, where
   * `describe` gives what the reviewer decides on. A write that it cannot describe is not queued.
   */
  async holdRepeat(
    set: ChangeSet,
    settledBy: SettlingRead[],
    describe: () => Promise<{ pins: Pins; preview?: JsonObject; quorums?: Quorum[] } | undefined>,
  ): Promise<void> {
    const { standing } = this;
    if (standing?.state === "approved") return this.release(set, standing);
    if (standing?.state === "denied") throw notApproved(standing);
    await this.awaitRead(set, settledBy);
    const reason = "The same call was sent before, and may have landed. Approving sends it again.";
    const now = standing || this.journal.isMakeshift ? undefined : await describe().catch(() => undefined);
    const queued =
      standing ??
      (now &&
        (await enqueue(
          this.journal,
          { intent: this.intent, pins: now.pins },
          { reason, preview: now.preview, quorums: now.quorums },
        )));
    const ways = [
      ...(settledBy.length > 0
        ? [`check with ${[...new Set(settledBy.map(nameOfRead))].join(" or ")}, and repeat it only if it is missing`]
        : []),
      ...(queued
        ? [`ask the user to check, and to approve ${queued.id} in \`hubward approvals\` if it is missing`]
        : []),
    ];
    throw new Failure(
      "outcome_unknown",
      `The same call of ${set.steps[0].tool} was sent before, and may have landed.`,
      {
        hint: `It was not sent again. Now ${ways.join("; or ") || "tell the user"}.`,
        details: queued ? { approval_id: queued.id } : {},
      },
    );
  }

  /** Says which reads release `set`. */
  async awaitRead({ id }: ChangeSet, settledBy: SettlingRead[]): Promise<void> {
    await this.journal.update(async (ledger) => {
      const set = await ledger.get(id);
      if (set?.attempt) await ledger.save({ ...set, attempt: { ...set.attempt, settledBy } });
    });
  }

  #note(set: ChangeSet): ChangeSet {
    this.#open = [set, ...this.#open.filter(({ id }) => id !== set.id)].filter(
      (one) => openUntil(one) > this.journal.now(),
    );
    return set;
  }
}
