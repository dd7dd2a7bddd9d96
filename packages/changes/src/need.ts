import type { Effect } from "@hubward/core";
import { isObject } from "@hubward/core/internal";
import type { Decision } from "./change-set.ts";
import type { Quorum } from "./quorum.ts";

/**
 * Whose consent a write needs, from the weakest on. Where the host cannot ask, the model's word stands in for the `user`,
 * and a reviewer for a `person`, who has to show that they are one.
 */
export const DECIDERS = ["nobody", "model", "user", "person", "reviewer"] as const;
export type Decider = (typeof DECIDERS)[number];

export interface Need {
  of: Decider;
  /** Why a person is needed. */
  reason?: string;
  /** Nobody is needed because the user has allowed such writes for an hour. */
  isAllowed?: boolean;
  /** What a user who is asked may allow for an hour: a tool in a repository. */
  allowance?: string;
  /** A user who is asked must type something, and not only accept. */
  wantsTyping?: boolean;
  /** How long it may wait for a reviewer. */
  lifetimeMs?: number;
  /** Who must approve it, if it comes to the queue. */
  quorums?: Quorum[];
}

export type Verdict = { action: "ask" | "queue" | "refuse" } | { action: "write"; source: Decision["source"] };

export interface Circumstances {
  effect: Effect;
  canAsk: boolean;
  /** The call has `confirm: true`. */
  isConfirmed: boolean;
  /** The model has been given this very preview. */
  isPreviewed: boolean;
  hasWarnings: boolean;
}

/** What becomes of a write, or of a set of them. The first line that fits decides. */
export function verdictOn(need: Need, write: Circumstances): Verdict {
  if (need.of === "nobody") return { action: "write", source: need.isAllowed ? "allowance" : "settings" };
  if (write.canAsk && (need.of === "user" || need.of === "person")) return { action: "ask" };
  if (need.of === "person" || need.of === "reviewer") return { action: "queue" };
  const needsPreview = write.effect === "destructive" || write.hasWarnings;
  if (write.isConfirmed && (write.isPreviewed || !needsPreview)) return { action: "write", source: "confirm" };
  return { action: "refuse" };
}

/** Reads what a Hubward server has told its proxy. */
export function parseNeed(value: unknown): Need | undefined {
  const { of: named, reason, isAllowed, allowance, wantsTyping } = isObject(value) ? value : {};
  const of = DECIDERS.find((decider) => decider === named);
  return (
    of && {
      of,
      reason: typeof reason === "string" ? reason : undefined,
      isAllowed: isAllowed === true,
      allowance: typeof allowance === "string" ? allowance : undefined,
      wantsTyping: wantsTyping === true,
    }
  );
}

export function outranks(one: Decider, other: Decider): boolean {
  return DECIDERS.indexOf(one) > DECIDERS.indexOf(other);
}

/** What several needs come to. */
export function strongest(needs: Need[]): Need {
  const first = needs.reduce((most, need) => (outranks(need.of, most.of) ? need : most), { of: "nobody" });
  const reasons = new Set(needs.flatMap(({ reason }) => reason ?? []));
  // What could be written without a person adds no reviewers to what cannot.
  const deciding = outranks(first.of, "user") ? needs.filter((need) => outranks(need.of, "user")) : needs;
  return {
    ...first,
    quorums: deciding.flatMap(({ quorums = [] }) => quorums),
    reason: [...reasons].join(" ") || undefined,
    isAllowed: needs.some((need) => need.isAllowed),
    allowance: needs.every(({ of, allowance }) => of === "nobody" || allowance === first.allowance)
      ? first.allowance
      : undefined,
    wantsTyping: needs.some((need) => need.wantsTyping),
  };
}
