import { setTimeout } from "node:timers/promises";
import {
  type ChangeSet,
  EARLIER_RESULT,
  isUnsettled,
  LOOKS_FIRST,
  mayPass,
  neverSent,
  type Settlement,
  type Write,
} from "@hubward/changes";
import { Failure, isObject } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { runPlan } from "../call/dispatch.ts";
import type { Plan } from "../operation.ts";
import type { Shown } from "../result/present.ts";
import { apply, finishWith, isUntraceable, written } from "./apply.ts";
import { previewForReviewer, propose } from "./proposal.ts";
import { readsThatSettle, watchReads } from "./settling.ts";

const LOOK_AGAIN_MS = 2000;

/** The result of the attempt that this call repeats, if there is one and it has landed. Otherwise the call goes on. */
export async function recover(call: Call, write: Write): Promise<Shown | undefined> {
  const relayed = await write.findRelayed();
  if (relayed?.state === "applied") return replay(call, write, relayed);
  const set = write.unsettled;
  if (!set) return undefined;
  const found = await lookFor(call, write, set);
  if (typeof found !== "string" && write.isRepeatOf(set)) return found;
  if (typeof found !== "string") call.warnings.delete(EARLIER_RESULT);
  if (found !== "untraceable") return undefined;
  if (call.relay?.approved) await write.release(set);
  else {
    await watchReads(call);
    await write.holdRepeat(set, set.attempt?.settledBy ?? readsThatSettle(call), async () => {
      if (call.tool.requiresPerson) return undefined;
      const proposal = await propose(call);
      return { pins: proposal.pins, preview: previewForReviewer(call, proposal), quorums: call.relay?.quorums };
    });
  }
  return undefined;
}

/** Tells a proxy what came of a change set of its own. It finishes one that has landed in part, and starts none. */
export async function settle(call: Call, write: Write, ageMs: number): Promise<Shown> {
  const set = await write.findRelayed();
  if (!set) {
    // Over HTTP the write may have gone to a replica with another store.
    const isOnlyJournal = write.intent.isLoggedByProxy || !call.caller.isRemote;
    throw settled(isOnlyJournal && (await write.journal.reachesBack(ageMs)) ? "absent" : "untraceable");
  }
  if (set.state === "applied") return replay(call, write, set);
  if (!isUnsettled(set)) throw settled(set.isSettled ? "released" : "absent");
  const found = await lookFor(call, write, set);
  if (typeof found !== "string") return found;
  if (found === "untraceable") {
    await write.awaitRead(set, set.attempt?.settledBy ?? readsThatSettle(call));
    await watchReads(call);
  }
  throw settled(found);
}

async function lookFor(call: Call, write: Write, set: ChangeSet): Promise<Shown | "absent" | "untraceable"> {
  const isKnown = set.state === "applied";
  if (isUntraceable(call)) return isKnown ? replay(call, write, set) : "untraceable";
  let plan: Plan<object>;
  try {
    plan = await planWhatIsLeft(call, write, set);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    if (isKnown) return replay(call, write, set);
    if (set.state === "partial" && error.code !== "outcome_unknown") throw error;
    if (mayPass(error.code)) throw new Failure("outcome_unknown", error.message, { hint: LOOKS_FIRST });
    return "untraceable";
  }

  if (plan.unchanged) {
    if (isKnown) return replay(call, write, set);
    call.warn(EARLIER_RESULT);
    const shown = await written(call, set, plan, plan.unchanged);
    // A step keeps its name, by which its set will learn that it has landed.
    const { relayId } = set.partOf === undefined ? write.intent : set;
    await finishWith(call, write, { ...set, relayId }, plan, "applied", shown);
    return shown;
  }
  if (plan.resumes && !isKnown) return apply(call, write, { plan, pins: set.pins }, { set });
  // What was known to have landed has been undone since, so this call asks for something new.
  if (set.state !== "applying") await write.release(set);
  else await write.finish(set, neverSent("It never reached GitHub."));
  return "absent";
}

/** GitHub may still be working on a request whose reply was lost, so a missing effect proves nothing until then. */
async function planWhatIsLeft(call: Call, write: Write, set: ChangeSet): Promise<Plan<object>> {
  for (;;) {
    const waitMs = set.state === "applying" ? await write.inFlightFor(set) : 0;
    const plan = await runPlan(call, { baseline: set.attempt?.baseline ?? {} });
    if (plan.unchanged || waitMs === 0) return plan;
    await setTimeout(Math.min(waitMs, LOOK_AGAIN_MS), undefined, { signal: call.request.signal });
  }
}

async function replay(call: Call, write: Write, set: ChangeSet): Promise<Shown> {
  const { value, warnings } = set.attempt?.result ?? {};
  for (const warning of [EARLIER_RESULT, ...(Array.isArray(warnings) ? warnings.map(String) : [])]) call.warn(warning);
  const shown = await written(call, set, {}, isObject(value) ? value : {});
  if (!call.request.signal.aborted) write.journal.markDelivered(set);
  return shown;
}

function settled(settlement: Settlement): Failure {
  return new Failure("outcome_unknown", "The write has no result here.", {
    hint: "Go by `settlement`.",
    details: { settlement },
  });
}
