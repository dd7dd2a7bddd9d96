import {
  type ChangeSet,
  CONSENTS,
  type Decision,
  type Ending,
  linkIn,
  LOOKS_FIRST,
  movedPins,
  nameOfRead,
  noteOfReviewer,
  pinsMoved,
  unwritten,
  type Write,
} from "@hubward/changes";
import type { FailedStep } from "@hubward/core";
import { Failure, operationOf } from "@hubward/core/internal";
import type { Access } from "@hubward/github/internal";
import { accessOf, type Call } from "../call/call.ts";
import type { Attempt, Plan } from "../operation.ts";
import { toFailure } from "../result/encode.ts";
import type { Shown } from "../result/present.ts";
import { enveloped, unchanged } from "./outcome.ts";
import { type Proposal, withPreview } from "./proposal.ts";
import { readsThatSettle, watchReads } from "./settling.ts";
import { toUndo } from "./undo.ts";

/** Until a ref points at them, git's objects change nothing that anyone sees. */
const WITHOUT_EFFECT = /^POST \/repos\/[^/]+\/[^/]+\/git\/(?:blobs|trees|commits|tags)$/;

/** What the requests of one attempt have done so far. */
interface Progress {
  landed: string[];
  /** A request may have landed without our hearing of it. */
  isInDoubt: boolean;
}

/** Journals the write, runs its plan with a client that can write, and journals what came of it. */
export async function apply(
  call: Call,
  write: Write,
  proposal: Proposal | Pick<Proposal, "plan" | "pins">,
  consent: { set?: ChangeSet; decision?: Decision },
): Promise<Shown> {
  const { plan, pins } = proposal;
  const note = call.relay?.note ?? noteOfReviewer(consent.set);
  if (note) call.warn(note);
  if (plan.unchanged) {
    if (consent.set && !consent.decision) await write.withdraw(consent.set, "Nothing is left to change.");
    return unchanged(call, plan.unchanged);
  }
  const moved = call.relay?.judged && !plan.resumes ? movedPins(call.relay.judged, pins) : [];
  if (moved.length > 0) throw pinsMoved(moved);
  // This is the last moment to cancel: a write of several steps is not left half done.
  call.request.signal.throwIfAborted();
  const baseline = (plan.resumes ? consent.set?.attempt?.baseline : plan.baseline) ?? {};
  const reason = CONSENTS[(consent.decision ?? consent.set?.decision)?.source ?? "settings"];
  const undo = (plan.resumes ? consent.set?.attempt?.undo : undefined) ?? toUndo(call, plan, pins);
  const intent = "preview" in proposal ? withPreview(call, write.intent, proposal) : undefined;
  const set = await write.begin({ ...consent, intent, reason, pins, baseline, undo });

  const progress: Progress = { landed: [], isInDoubt: false };
  const failed: FailedStep[] = [];
  let shown: Shown;
  try {
    const writer = call.github.writer({
      ...accessOf(call),
      signal: undefined,
      aroundWrite: track(call, write, set, progress),
    });
    const result = await plan.commit(writer, attempting(failed));
    shown = await written(call, set, plan, result, failed);
  } catch (error) {
    const [state, failure] = explain(call, plan, progress, error);
    const { code, message } = failure;
    const outcome: Ending["outcome"] =
      state === "applying" ? { outcome: "unknown" } : { outcome: "error", written: state === "partial" };
    await finish(call, write, set, plan, { state, outcome: { ...outcome, code, reason: message } });
    throw failure;
  }
  const state = progress.isInDoubt ? "applying" : failed.length > 0 ? "partial" : "applied";
  await finishWith(call, write, set, plan, state, shown);
  return shown;
}

/** The result of a write that has landed, with its page and the way back. */
export async function written(
  call: Call,
  set: ChangeSet,
  plan: Partial<Plan<object>>,
  result: object,
  failed?: FailedStep[],
): Promise<Shown> {
  // Behind a proxy, it is the proxy's journal that the caller can name.
  const shown = await enveloped(call, result, { written: true, change_set: call.relay?.changeSet ?? set.id, failed });
  const undo = plan.undoWith ? toUndo(call, plan, set.pins, result) : set.attempt?.undo;
  return { ...shown, link: linkIn(shown.value) ?? linkIn(plan.target), undo };
}

/** Stores the result of a write that has landed, whole or in part. */
export function finishWith(
  call: Call,
  write: Write,
  set: ChangeSet,
  plan: Plan<object>,
  state: Ending["state"],
  { value, link, undo }: Shown,
): Promise<void> {
  const reason = state === "applied" ? undefined : "A later step did not land.";
  const outcome = {
    outcome: state === "applying" ? "unknown" : "ok",
    written: true,
    link,
    reason,
  } as const;
  return finish(call, write, set, plan, { state, outcome, undo, result: { value, warnings: [...call.warnings] } });
}

/** A store that fails now must not hide how the write ended. It has been logged, and a repeat will look for the effect. */
async function finish(call: Call, write: Write, set: ChangeSet, plan: Plan<object>, ending: Ending): Promise<void> {
  try {
    await write.finish(set, ending);
    if (ending.state === "applied" && !call.request.signal.aborted) write.journal.markDelivered(set);
    if ((ending.state === "applying" || ending.state === "partial") && isUntraceable(call)) {
      await write.awaitRead(set, readsThatSettle(call, plan));
      await watchReads(call);
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}

export function isUntraceable({ tool, args }: Call): boolean {
  return operationOf(tool, args).untraceable !== undefined;
}

function track({ settings }: Call, write: Write, set: ChangeSet, progress: Progress): Access["aroundWrite"] {
  return async (label, send) => {
    if (WITHOUT_EFFECT.test(label)) return send().catch(asHarmless);
    await write.markSending(set, settings.inFlightMs);
    try {
      const reply = await send();
      progress.landed.push(label);
      return reply;
    } catch (error) {
      progress.isInDoubt ||= !(error instanceof Failure) || error.code === "outcome_unknown";
      throw error;
    }
  };
}

function asHarmless(error: unknown): never {
  if (!(error instanceof Failure) || error.code !== "outcome_unknown") throw error;
  throw new Failure("unavailable", error.message, { hint: "No branch or tag has changed. Call again." });
}

function attempting(failed: FailedStep[]): Attempt {
  return (step, run) =>
    run().catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      failed.push({ step, code: error.code, message: error.message });
      return undefined;
    });
}

/** An error that came after a write must say so, whatever the tool's author made of it. */
function explain(
  call: Call,
  plan: Plan<object>,
  { landed, isInDoubt }: Progress,
  error: unknown,
): [Ending["state"], Failure] {
  const failure = toFailure(error, call);
  const isExpected = error instanceof Failure;
  const hasLanded = landed.length > 0 || plan.resumes === true;
  const details = hasLanded ? { written: true, landed } : {};
  const check = readsThatSettle(call, plan).map(nameOfRead).join(" or ");

  if (isInDoubt || failure.code === "outcome_unknown" || (hasLanded && !isExpected)) {
    const message = isExpected ? failure.message : "GitHub's reply to the write could not be understood.";
    const hint = isUntraceable(call)
      ? `The write may have landed. Do not repeat it before checking with ${check}.`
      : `${LOOKS_FIRST} To look yourself, use ${check}.`;
    return ["applying", new Failure("outcome_unknown", message, { hint, details })];
  }
  if (hasLanded) {
    const next = isUntraceable(call)
      ? `Do not repeat the call. See what is there with ${check}, and tell the user.`
      : "Repeating the call unchanged does only what is left.";
    const hint = `The requests in \`landed\` were carried out before this failed. ${next}`;
    return [
      "partial",
      new Failure(failure.code, failure.message, { hint, details: { ...failure.details, ...details } }),
    ];
  }
  return [unwritten(failure.code), failure];
}
