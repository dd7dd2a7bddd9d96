import { Failure } from "@hubward/core/internal";
import type { Answer, Question } from "@hubward/mcp";
import { allowanceBox, isAllowanceTicked } from "../allowance.ts";
import type { ChangeSet, Decision } from "../change-set.ts";
import {
  askUser,
  CONSENTS,
  enqueue,
  hasShown,
  isConsentAnswer,
  recordAnswer,
  recordPreview,
  recordSteps,
  unanswered,
  wasForAPerson,
} from "../consent.ts";
import { mayPass, NOT_WRITTEN_HINTS } from "../failures.ts";
import { outranks, verdictOn } from "../need.ts";
import { hasMovedOn, movedOn } from "../pins.ts";
import { isOver, type StepProgress, storeProgress } from "../progress.ts";
import { SIGN_OF_A_PERSON } from "../question.ts";
import type { Start, Write } from "../write.ts";
import { isBatchCall } from "./entries.ts";
import { awaitsReview, howToGoOn } from "./failures.ts";
import type { Job } from "./job.ts";
import { forModel, forPerson, pinsOf, type Proposal, toProposal, warningsBeside } from "./proposal.ts";
import { noteBegun } from "./receipts.ts";
import { nothingToDo, notWritten, type Report, skipped } from "./report.ts";
import { run } from "./run.ts";
import { survey } from "./survey.ts";

type Answered = Report | Question;

const TOO_LONG = "Its risky steps and warnings are too many to show in one answer.";

/** The gate's table, applied once to the steps that are left. */
export async function seekConsent(job: Job, write: Write): Promise<Answered> {
  const { answer } = job.request;
  if (job.confirm !== false && isConsentAnswer(answer)) return followAnswer(job, write, answer);
  const { standing, preview } = write;
  if (job.confirm !== false && standing) return followStanding(job, write, standing);

  const proposal = await propose(job, write, job.confirm === true ? preview : undefined);
  if ("ask" in proposal) return proposal;
  if (job.confirm === false) return dryRun(job, proposal);
  if (proposal.previews.every(({ unchanged }) => unchanged)) return nothingToDo(job, proposal);

  const { effect, warnings, need } = proposal;
  const circumstances = { effect, canAsk: job.request.canAsk, isConfirmed: job.confirm === true };
  const verdict = verdictOn(need, {
    ...circumstances,
    isPreviewed: hasShown(preview, warnings),
    hasWarnings: warnings.length > 0,
  });
  const restsOnPreview = verdict.action === "write" || (verdict.action === "refuse" && job.confirm === true);
  if (restsOnPreview && preview) await write.requireUnmoved(preview, proposal.pins);
  if (!(verdict.action === "write" && preview)) await recordSteps(job.journal, proposal.intents, job.id);
  if (verdict.action === "write") return start(job, write, proposal, preview, { source: verdict.source });
  if (verdict.action === "ask") return ask(job, proposal);
  return verdict.action === "queue" ? queue(job, proposal, need.reason) : refuse(job, proposal);
}

/** Judges the steps, and withdraws the set that someone has `seen` if they can no longer run. */
async function propose(job: Job, write: Write, seen?: ChangeSet): Promise<Proposal | Question> {
  const leftOut = job.undoes === undefined ? seen?.composition?.leftOut : struckIn(seen);
  const found = await survey(job, { leftOut, refused: seen?.composition?.refused }).catch(async (error: unknown) => {
    if (!seen || !(error instanceof Failure) || mayPass(error.code) || error.code === "binding_missing") throw error;
    await write.withdraw(seen, error.message);
    throw hasMovedOn(error.code) ? movedOn(error.message) : error;
  });
  return "ask" in found ? found : toProposal(job, write.intent, found);
}

/** An undo stays without what was left out of the preview that a person has decided on. */
function struckIn(seen: ChangeSet | undefined): Record<string, string> | undefined {
  return seen?.request?.of === "model" ? undefined : seen?.composition?.leftOut;
}

async function dryRun(job: Job, proposal: Proposal): Promise<Report> {
  const { preview, isWhole } = forModel(job, proposal);
  await recordSteps(job.journal, proposal.intents, job.id);
  // One that was cut is kept for `hubward changes show`, but gives nothing to confirm.
  const shown = { code: "preview", reason: "A dry run writes nothing.", warnings: proposal.warnings };
  await recordPreview(job.journal, proposal, shown, { isSpent: !isWhole });
  const hint = `Nothing was written. If the user agrees to this, ${howToConfirm(job)}.`;
  return notWritten(job, proposal, { reason: "preview", preview, hint, isStored: isWhole });
}

async function refuse(job: Job, proposal: Proposal): Promise<never> {
  const { preview, isWhole } = forModel(job, proposal);
  // The model cannot put to its user what it has not been shown.
  if (!isWhole) return queue(job, proposal, TOO_LONG);
  const message = job.confirm
    ? "Nothing was written: the user must see this preview first."
    : "Nothing was written: this needs the user's consent.";
  job.request.signal.throwIfAborted();
  const shown = { code: "confirmation_required", reason: message, warnings: proposal.warnings };
  await recordPreview(job.journal, proposal, shown);
  throw new Failure("confirmation_required", message, {
    hint: `Show the user the preview and ask. Only if they agree, ${howToConfirm(job)}.`,
    details: { change_set: job.id, preview, warnings: warningsBeside(job, proposal) },
  });
}

function howToConfirm(job: Job): string {
  return isBatchCall(job) ? "call again with `confirm: true`" : `${howToGoOn(job)} and \`confirm: true\``;
}

function ask(job: Job, proposal: Proposal): Promise<Question> {
  const { of, reason, wantsTyping, allowance } = proposal.need;
  return askUser(job.journal, proposal, {
    ...forPerson(job, proposal),
    reason,
    options: allowanceBox(isBatchCall(job) ? allowance : undefined),
    typeToConfirm: of === "person" || wantsTyping ? SIGN_OF_A_PERSON : undefined,
  });
}

async function queue(job: Job, proposal: Proposal, reason = ""): Promise<never> {
  const { summary, effect, need } = proposal;
  const intent = { ...proposal.intent, composition: { ...proposal.intent.composition, need: "reviewer" as const } };
  const preview = { summary, effect, code_by_step: await proposal.readCode() };
  const review = { reason, preview, lifetimeMs: need.lifetimeMs, quorums: need.quorums };
  throw awaitsReview(job, await enqueue(job.journal, { ...proposal, intent }, review));
}

async function followAnswer(job: Job, write: Write, answer: Answer): Promise<Answered> {
  const reply = await recordAnswer(job.journal, write.intent, answer);
  const asked = { ...job, request: { ...job.request, answer: undefined } };
  const grantsAllowance = isBatchCall(job) && isAllowanceTicked(answer);
  if (reply.kind === "approved") return followStanding({ ...asked, grantsAllowance }, write, reply.set);
  const failure = unanswered(reply, answer);
  if (failure && !wasForAPerson(reply.set)) throw failure;
  const proposal = await propose(asked, write);
  if ("ask" in proposal) return proposal;
  if (failure) return queue(job, proposal, proposal.need.reason);
  const reason = reply.kind === "declined" ? "declined" : "cancelled";
  return notWritten(job, proposal, {
    reason,
    preview: forModel(job, proposal).preview,
    hint: NOT_WRITTEN_HINTS[reason],
  });
}

/** Goes on with a set that a person has approved, unless it can no longer run. */
async function followStanding(job: Job, write: Write, set: ChangeSet): Promise<Answered> {
  if (set.state !== "approved") throw awaitsReview(job, set);
  const proposal = await propose(job, write, set);
  if ("ask" in proposal) return proposal;
  const { previews = [], leftOut = {}, need = "nobody" } = set.composition ?? {};
  const shown = previews.filter(({ id }) => !Object.hasOwn(leftOut, id));
  // An undo does without a step whose target has moved. Its other steps still hold.
  const kept = job.undoes === undefined ? shown : shown.filter(({ id }) => !Object.hasOwn(proposal.leftOut, id));
  await write.requireUnmoved({ ...set, pins: pinsOf(kept, proposal.previews) }, pinsOf(proposal.previews, kept));
  if (outranks(proposal.need.of, need)) {
    await write.withdraw(set, "It now needs another consent than it was given.");
    return seekConsent(job, write);
  }
  const held = outranks(proposal.need.of, "user") ? await write.holdTo(set, proposal.need.quorums ?? []) : set;
  if (held.state !== "approved") throw awaitsReview(job, held);
  const composition = { ...proposal.intent.composition, need, previews };
  return start(job, write, { ...proposal, intent: { ...proposal.intent, composition } }, set);
}

async function start(
  job: Job,
  write: Write,
  proposal: Proposal,
  set?: ChangeSet,
  decision?: Decision,
): Promise<Answered> {
  job.request.signal.throwIfAborted();
  const earlier = write.unsettled;
  const { intent, pins, leftOut } = proposal;
  const reason = CONSENTS[(decision ?? set?.decision)?.source ?? "settings"];
  // What was noted of the steps that are left was for an earlier consent.
  const fresh = job.steps.flatMap(({ id }): [string, StepProgress][] => {
    if (isOver(job.progress.get(id))) return [];
    if (Object.hasOwn(leftOut, id)) return [[id, skipped(id, proposal)]];
    return job.progress.has(id) ? [[id, { status: "pending" }]] : [];
  });
  const alongWith: Start["alongWith"] = async (transaction) => {
    await storeProgress(transaction, job.id, fresh);
    await noteBegun(job, transaction);
    await job.rule?.count(transaction);
  };
  const begun = await write.begin({ set, intent, decision, reason, pins, baseline: {}, alongWith });
  for (const [id, progress] of fresh) job.progress.set(id, progress);
  // This consent takes over from the one under which the set has stopped.
  if (earlier) await write.release(earlier, begun);
  return run(job, write, begun);
}
