import {
  askUser,
  type ChangeSet,
  enqueue,
  isConsentAnswer,
  isQueued,
  MINUTE_MS,
  recordAnswer,
  reviewDenied,
  SIGN_OF_A_PERSON,
  type Write,
} from "@hubward/changes";
import type { Failure } from "@hubward/core/internal";
import type { Answer, Question } from "@hubward/mcp";
import type { CallInFlight } from "./context.ts";
import { judge, type Judgement } from "./judge.ts";
import type { Recalled } from "./memory.ts";
import { codeReader } from "./own-calls.ts";
import { toStepJudgement } from "./step.ts";

/** A call that may be sent, under the set that a person has approved if it needed one. */
export interface Given extends Judgement {
  kind: "given";
  set?: ChangeSet;
}

/** How the search for consent has ended. All but `withheld` are in the log already. */
export type Consent =
  | Given
  | { kind: "asked"; question: Question }
  | { kind: "queued"; set: ChangeSet }
  | { kind: "declined"; failure: Failure }
  | { kind: "withheld"; set: ChangeSet };

export async function seekConsent(inFlight: CallInFlight, write: Write, state: Recalled): Promise<Consent> {
  const { request, resumed, part } = inFlight;
  const { standing } = write;
  // What was named by its id is never queued afresh.
  if (resumed?.keeper === "proxy" && standing?.id !== resumed.id) {
    const [now = resumed] = await write.journal.find({ id: resumed.id });
    return { kind: "withheld", set: now };
  }
  if (standing?.state === "denied") return { kind: "withheld", set: standing };

  const judgement = await judge(inFlight, write, state, { withPreview: part !== undefined });
  if (part?.grant) {
    await part.grant.check(toStepJudgement(inFlight, state, judgement));
    return { kind: "given", ...judgement };
  }
  if (standing) return goOnWith(inFlight, write, judgement, standing);
  if (isConsentAnswer(request.answer)) return followAnswer(inFlight, write, judgement, request.answer);
  if (judgement.admission.verdict === "allow") return { kind: "given", ...judgement };
  return judgement.admission.asksUser && request.canAsk ? ask(write, judgement) : queue(inFlight, write, judgement);
}

async function goOnWith(inFlight: CallInFlight, write: Write, judgement: Judgement, seen: ChangeSet): Promise<Consent> {
  const { verdict, asksUser, quorums } = judgement.admission;
  await write.requireUnmoved(seen, judgement.pins);
  if (!isQueued(seen) && verdict === "review" && !asksUser) {
    await write.withdraw(seen, "It now needs a reviewer, and not the host's user.");
    return queue(inFlight, write, judgement);
  }
  const set = await write.holdTo(seen, quorums);
  return set.state === "approved" ? { kind: "given", ...judgement, set } : { kind: "withheld", set };
}

async function ask({ journal, intent }: Write, { admission: { reason }, preview, pins }: Judgement): Promise<Consent> {
  const warnings = Array.isArray(preview?.warnings) ? preview.warnings.map(String) : [];
  // Nothing is cut, since accepting sends all of it.
  const subject = { ...intent.steps[0], preview, warnings, reason, typeToConfirm: SIGN_OF_A_PERSON };
  return { kind: "asked", question: await askUser(journal, { intent, pins }, subject) };
}

async function followAnswer(
  inFlight: CallInFlight,
  write: Write,
  judgement: Judgement,
  answer: Answer,
): Promise<Consent> {
  const { kind, set } = await recordAnswer(write.journal, write.intent, answer);
  if (kind === "approved") return goOnWith(inFlight, write, judgement, set);
  if (kind === "unproven" || answer.failure !== undefined) return queue(inFlight, write, judgement);
  const message =
    kind === "declined" ? "The user declined this call." : "The user closed the question without answering.";
  return { kind: "declined", failure: reviewDenied(message) };
}

async function queue(inFlight: CallInFlight, { journal, intent }: Write, judgement: Judgement): Promise<Consent> {
  const { context } = inFlight;
  const {
    admission: { reason, quorums },
    pins,
  } = judgement;
  const preview = judgement.preview && { ...judgement.preview, code: await codeReader(inFlight, judgement)?.() };
  const minutes = context.policy.settings.approval_minutes;
  const lifetimeMs = minutes === undefined ? undefined : minutes * MINUTE_MS;
  return { kind: "queued", set: await enqueue(journal, { intent, pins }, { reason, preview, lifetimeMs, quorums }) };
}
