import { redact } from "@hubward/core/internal";
import { withDependants } from "@hubward/core/outline";
import type { Transaction } from "@hubward/store/internal";
import { type ChangeSet, isWaiting } from "./change-set.ts";
import { Ledger } from "./ledger.ts";
import { addNotice } from "./notice.ts";
import {
  awaitingOf,
  countedVotesOf,
  countsFor,
  describeTally,
  isSamePerson,
  missingFrom,
  type Quorum,
  quorumsOf,
  type Reviewer,
  tallyOf,
  type Vote,
  votesOf,
} from "./quorum.ts";
import { Refusal } from "./refusal.ts";

/** Why `reviewer` may not approve a set that waits, if they may not. */
export function refusalToApprove(set: ChangeSet, reviewer: Reviewer): Refusal | undefined {
  const { name } = reviewer;
  if (isSamePerson(set.caller, name))
    return new Refusal("forbidden", `This call was made by ${name}, so someone else must approve it.`);
  if (votesOf(set).some((vote) => isSamePerson(vote.name, name)))
    return new Refusal("conflict", `${name} has approved this already. It needs ${awaitingOf(set)}.`);
  if (missingFrom(set).some((quorum) => countsFor(quorum, reviewer))) return undefined;
  return new Refusal("forbidden", `${name} cannot approve this. It needs ${awaitingOf(set)}.`);
}

export function refusalToDeny(set: ChangeSet, reviewer: Reviewer): Refusal | undefined {
  const isConcerned = isSamePerson(set.caller, reviewer.name) || quorumsOf(set).some((one) => countsFor(one, reviewer));
  if (isConcerned || reviewer.isOperator) return undefined;
  return new Refusal(
    "forbidden",
    `The policy names other reviewers for this call, so ${reviewer.name} cannot deny it.`,
  );
}

/** Counts an approval of `set` without the steps that are `struck`. The last one that is needed decides. */
export async function addVote(
  ledger: Ledger,
  set: ChangeSet,
  { name, groups }: Reviewer,
  reason: string | undefined,
  struck: string[],
): Promise<ChangeSet> {
  const left = strike(set, struck, name);
  // Those who approved before have agreed to other steps.
  const earlier = left === set ? votesOf(set) : [];
  const voted = withRequest(left, {
    votes: [...earlier, { name, groups, time: ledger.now, reason: reason && redact(reason) }],
  });
  await ledger.logReview(voted, "approved", name, reason, awaitingOf(voted));
  if (missingFrom(voted).length === 0) return ledger.conclude(voted, "approved", decisionOn(voted));
  await addNotice(ledger, voted, { isUpdate: true });
  return ledger.save(voted);
}

/** Holds a queued set to what the policy wants now. One that was approved by too few waits again. */
export async function applyQuorums(ledger: Ledger, set: ChangeSet, quorums: Quorum[]): Promise<ChangeSet> {
  if (set.request?.of !== "reviewer" || !isWaiting(set)) return set;
  const held = withRequest(set, { quorums, votes: votesOf(set) });
  return recount(ledger, set, held, "Who must approve it has changed.");
}

/** Takes back the approvals that a key has given to what has not been sent. Whoever held it may not have been its owner. */
export async function discardVotesOf(name: string, transaction: Transaction, now: number): Promise<void> {
  const ledger = new Ledger(transaction, now);
  for (const set of await ledger.find({ states: ["proposed", "approved"], openAt: now })) {
    const votes = votesOf(set).filter((vote) => vote.name !== name);
    if (isWaiting(set) && votes.length < votesOf(set).length)
      await recount(ledger, set, withRequest(set, { votes }), `The approval of ${name} has ended with their key.`);
  }
}

/** Stores `held`, which is `set` with other quorums or votes, in the state that those give it. */
async function recount(ledger: Ledger, set: ChangeSet, held: ChangeSet, cause: string): Promise<ChangeSet> {
  const wasApproved = set.state === "approved";
  if (missingFrom(held).length === 0)
    return wasApproved ? ledger.save(held) : ledger.conclude(held, "approved", decisionOn(held));
  const waiting = await (wasApproved ? ledger.move(held, "proposed", { decision: undefined }) : ledger.save(held));
  if (!wasApproved && awaitingOf(set) === awaitingOf(waiting)) return waiting;
  if (!wasApproved) await addNotice(ledger, waiting, { isUpdate: true });
  const reason = `${cause} ${describeTally(tallyOf(waiting)) ?? "Any reviewer may approve it."}`;
  await ledger.logDecision(waiting, { verdict: "review", code: "review_required", reason, dispatched: false });
  return waiting;
}

function decisionOn(set: ChangeSet): { source: "queue"; by: string; reason?: string } {
  const votes = countedVotesOf(set);
  const reasons = votes.flatMap(({ name, reason }) =>
    reason ? [votes.length > 1 ? `${reason} (${name})` : reason] : [],
  );
  return { source: "queue", by: votes.map(({ name }) => name).join(", "), reason: reasons.join("; ") || undefined };
}

function withRequest(set: ChangeSet, change: { votes: Vote[]; quorums?: Quorum[] }): ChangeSet {
  return set.request?.of === "reviewer" ? { ...set, request: { ...set.request, ...change } } : set;
}

/** `ids` must cover what others have struck out, which shows that this reviewer has seen the set as it is now. */
function strike(set: ChangeSet, ids: string[], reviewer: string): ChangeSet {
  const { composition } = set;
  const { previews = [], leftOut = {} } = composition ?? {};
  const unknown = ids.find((id) => !previews.some((step) => step.id === id));
  if (unknown !== undefined) throw new Refusal("not_found", `Approval ${set.id} has no step ${unknown}.`);
  const struck = withDependants(previews, ids);
  const unseen = previews.map(({ id }) => id).filter((id) => Object.hasOwn(leftOut, id) && !struck.includes(id));
  if (unseen.length > 0) {
    throw new Refusal(
      "conflict",
      `Another reviewer has struck out ${unseen.join(", ")}. Look at the set again, and strike out the same to approve what is left.`,
    );
  }
  const fresh = struck.filter((id) => !Object.hasOwn(leftOut, id));
  if (!composition || fresh.length === 0) return set;
  if (struck.length === previews.length) throw new Refusal("conflict", "That leaves no step. Deny the set instead.");
  const why = (id: string): string =>
    ids.includes(id) ? `${reviewer} struck it out.` : `It needs a step that ${reviewer} struck out.`;
  const added = Object.fromEntries(fresh.map((id) => [id, why(id)]));
  return { ...set, composition: { ...composition, leftOut: { ...leftOut, ...added } } };
}
