import { randomBytes } from "node:crypto";
import type { NotifiedReview } from "@hubward/core/formats";
import { redactJson } from "@hubward/core/internal";
import type { Transaction } from "@hubward/store/internal";
import { callOf, type ChangeSet, DAY_MS, type State } from "./change-set.ts";
import { summariseSteps } from "./outline-text.ts";
import { tallyOf } from "./quorum.ts";

/** A notice that could not be delivered for this long is given up. */
export const NOTICE_MS: number = 3 * DAY_MS;

const STATES: Partial<Record<State, Notice["state"]>> = {
  proposed: "pending",
  approved: "approved",
  denied: "denied",
  expired: "expired",
  stale: "withdrawn",
};

/** What the outbox keeps of a notification. */
export interface Notice extends Omit<NotifiedReview, "url"> {
  /** It was pending before, and its approvals or its reviewers have changed. */
  isUpdate?: true;
}

/** Puts a review as it now stands in the outbox, if whoever queued it has an audience. */
export async function addNotice(
  { transaction, now }: { transaction: Transaction; now: number },
  set: ChangeSet,
  { isUpdate }: Pick<Notice, "isUpdate"> = {},
): Promise<void> {
  const { id, request, caller, effect, repository, rule, decision } = set;
  const state = STATES[set.state];
  if (request?.of !== "reviewer" || request.audience === undefined || !state) return;
  const notice: Notice = {
    id,
    state,
    summary: summaryOf(set, request.preview?.summary),
    caller,
    tool: callOf(set).tool,
    effect,
    // It comes from the arguments, which another server may not have checked.
    repository: /^[\w-]{1,39}\/[\w.-]{1,100}$/.test(repository ?? "") ? repository : undefined,
    rule,
    approvals: tallyOf(set),
    // A user at the host may refuse what a reviewer has approved.
    reviewer: decision && (state === "approved" || state === "denied") && !set.attempt ? decision.by : undefined,
    expires_at: new Date(set.expiresAt).toISOString(),
    isUpdate,
  };
  const body = JSON.stringify(redactJson(notice));
  await transaction.outbox.add({
    id: `msg_${randomBytes(16).toString("hex")}`,
    audience: request.audience,
    review: id,
    created_at: now,
    body,
  });
}

function summaryOf(set: ChangeSet, previewed: unknown): string {
  const { previews = [], undoes } = set.composition ?? {};
  if (set.composition) return summariseSteps(previews, undoes === undefined ? "Apply" : "Undo a change set with");
  return typeof previewed === "string" ? previewed : `Call ${callOf(set).tool}`;
}
