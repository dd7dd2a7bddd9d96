import { Failure, type JsonObject } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { Question } from "@hubward/mcp";
import pMap from "p-map";
import { type Composition, type Intent, joinEntries } from "../change-set.ts";
import { recordSteps } from "../consent.ts";
import type { Judgement, Setting } from "../keeper.ts";
import { newId } from "../ledger.ts";
import { type Need, strongest } from "../need.ts";
import { isOver } from "../progress.ts";
import { admission } from "./admission.ts";
import { areSiblings, isBatchCall, isCounted, passOf, refuseRepeatedIssue } from "./entries.ts";
import { Expectations } from "./expectations.ts";
import { isOfOneStep } from "./failures.ts";
import { type Job, type SetStep, STEPS_AT_ONCE } from "./job.ts";
import { followPins, type Placed, placeSteps } from "./order.ts";
import { StandIns } from "./references.ts";
import { toPreview } from "./step-preview.ts";
import { nameOf } from "./steps.ts";

const MAX_NAMED = 10;
/** How many pull requests of a set have their code kept with its review. The others have their links. */
const MAX_DIFFS = 20;
/** What a step can meet for no other reason than that an earlier one has not run yet. */
const PREMATURE: unknown[] = ["not_found", "conflict", "invalid_arguments", "stale"];

/** The steps that are left, each judged as if it were called alone. */
export interface Survey extends LeftOut {
  previews: StepPreview[];
  intents: Intent[];
  need: Need;
  /** The code that steps merge or approve, by their ids, for a reviewer. */
  readCode: () => Promise<JsonObject>;
}

export type LeftOut = Required<Pick<Composition, "leftOut" | "refused">>;

export interface Judged extends Placed {
  judgement: Judgement;
  isFromArguments: boolean;
  /** Of an entry: the judgement of its batch as a whole. */
  batch?: Judgement;
}

interface Refused extends Placed {
  refusal: Failure;
}

/** The first steps of a set that grows, which were judged when they were added. */
interface Earlier {
  count: number;
  /** How many of them count against each budget. The later steps are added to it. */
  budgets: Map<string, number>;
}

/** Throws for a set with a step that is refused. An undo leaves such a step out instead, and a batch such an entry. */
export async function survey(
  job: Job,
  { leftOut = {}, refused: codes }: Partial<LeftOut> = {},
  earlier: Earlier = { count: 0, budgets: new Map() },
): Promise<Survey | Question> {
  const standIns = new StandIns(job.steps, job.progress);
  const isLeft = ({ id }: SetStep): boolean => !isOver(job.progress.get(id)) && !Object.hasOwn(leftOut, id);
  const placed = placeSteps(job.steps, isLeft, standIns).slice(earlier.count);
  const done = new Expectations(job);
  const batches = await judgeBatches(job, placed, standIns, done);
  if ("ask" in batches) return batches;
  const round = newId();
  let judgedCount = 0;
  const outcomes = await pMap(
    placed,
    async (step) => {
      const setting = { ...settingOf(job, step, standIns, done), pass: passOf(step.step, round) };
      const outcome = await judge(job, step, setting).catch((error: unknown) => refuse(step, error));
      job.reportProgress({ stage: 0, done: (judgedCount += 1), of: placed.length, message: "Checking the steps" });
      return outcome;
    },
    { concurrency: STEPS_AT_ONCE },
  );
  const question = outcomes.find((outcome) => "ask" in outcome);
  if (question) return question;

  const judged = outcomes
    .filter((outcome) => "judgement" in outcome)
    .map((one) => ({ ...one, batch: batches.get(one.step.entryOf?.step) }));
  followPins(judged);
  const admit = await admission(job, done, earlier.budgets);
  async function weigh(step: Judged): Promise<(Judged & { need: Need }) | Refused> {
    const outcome = await admit(step).catch((error: unknown) => refuse(step, error));
    // A keeper logs its own refusals, and knows nothing of this one.
    if ("refusal" in outcome) await recordSteps(job.journal, [intentOf(step, standIns)], job.id, outcome.refusal);
    return outcome;
  }
  const weighed = await pMap(judged, weigh, { concurrency: 1 });
  const refused = [...outcomes, ...weighed].filter((outcome) => "refusal" in outcome);
  const kept = weighed.filter((outcome) => "need" in outcome);
  const isPassed = ({ step, refusal }: Refused): boolean =>
    isTolerated(job, refusal) || (isOfOneStep(refusal.code) && kept.some((other) => areSiblings(step, other.step)));
  const fatal = refused.filter((one) => !isPassed(one)).toSorted((a, b) => a.position - b.position);
  if (fatal[0]) throw refusalOf(job, fatal[0], fatal, standIns);

  const byId = new Map(kept.map((one) => [one.step.id, one]));
  return {
    previews: kept.map((one) => toPreview(one, byId, standIns)),
    intents: kept.map((one) => intentOf(one, standIns)),
    need: strongest(
      kept.map(({ need, step }) => ({ ...need, quorums: need.quorums?.map((one) => ({ ...one, step: step.id })) })),
    ),
    leftOut: { ...leftOut, ...Object.fromEntries(refused.map(({ step, refusal }) => [step.id, refusal.message])) },
    refused: { ...codes, ...Object.fromEntries(refused.map(({ step, refusal }) => [step.id, refusal.code])) },
    readCode: () => readCodeOf(kept),
  };
}

async function readCodeOf(steps: Judged[]): Promise<JsonObject> {
  const pulls = steps.filter(({ judgement }) => judgement.readCode).slice(0, MAX_DIFFS);
  const read = async ({ step, judgement }: Judged): Promise<[string, unknown]> => [
    step.id,
    await judgement.readCode?.(),
  ];
  return Object.fromEntries(await pMap(pulls, read, { concurrency: STEPS_AT_ONCE }));
}

/** Whether a set does without the step that has met `refusal`, as an undo does and a set that has been undone. */
export function isTolerated({ undoes, isUndone = false }: Job, { code }: Failure): boolean {
  return (undoes !== undefined || isUndone) && isOfOneStep(code);
}

/** Judges each batch as the one call that it is, so that splitting it dodges no rule. They are keyed by their step. */
async function judgeBatches(
  job: Job,
  placed: Placed[],
  standIns: StandIns,
  done: Setting,
): Promise<Map<string | undefined, Judgement> | Question> {
  const judgements = new Map<string | undefined, Judgement>();
  for (const first of placed) {
    const id = first.step.entryOf?.step;
    if (id === undefined || judgements.has(id)) continue;
    const others = placed.filter((other) => other !== first && areSiblings(first.step, other.step));
    const entries: [SetStep, ...SetStep[]] = [first.filled, ...others.map(({ filled }) => filled)];
    const whole = { ...first.step, ...joinEntries(entries), id };
    const setting = { ...settingOf(job, first, standIns, done), isFromArguments: true, isWholeBatch: true };
    try {
      const judgement = await job.keeper.judge(whole, job.request, setting);
      if ("ask" in judgement) return judgement;
      refuseRepeatedIssue(entries);
      judgements.set(id, judgement);
    } catch (error) {
      const refused = refuse({ ...first, step: whole }, error);
      throw refusalOf(job, refused, [refused], standIns);
    }
  }
  return judgements;
}

function settingOf(
  job: Job,
  { step, isOnNewBranch, isOnDeletedBranch }: Placed,
  standIns: StandIns,
  done: Setting,
): Setting {
  return {
    earlier: (name) => (standIns.areIn(name) || isOnNewBranch(name) ? "made" : done.earlier(name)),
    isCounted: isCounted(job, step),
    isOnDeletedBranch,
  };
}

async function judge(job: Job, placed: Placed, setting: Setting): Promise<Judged | Question> {
  const { keeper, request } = job;
  async function attempt(isFromArguments: boolean): Promise<Judged | Question> {
    const judgement = await keeper.judge(placed.filled, request, { ...setting, isFromArguments });
    return "ask" in judgement ? judgement : { ...placed, judgement, isFromArguments };
  }

  if (placed.takesFromEarlier || placed.isOnDeletedBranch || placed.references.some(({ isTarget }) => isTarget))
    return attempt(true);
  return attempt(false).catch((error: unknown) => {
    if (placed.after.length === 0 || !(error instanceof Failure) || !PREMATURE.includes(error.code)) throw error;
    return attempt(true);
  });
}

/** For the log, with references in place of their stand-ins. */
function intentOf({ judgement: { intent }, step }: Judged, standIns: StandIns): Intent {
  const { tool } = step.server === undefined ? step : intent.steps[0];
  return { ...intent, target: intent.target && standIns.restore(intent.target), steps: [{ ...step, tool }] };
}

function refuse(placed: Placed, error: unknown): Refused {
  if (error instanceof Failure) return { ...placed, refusal: error };
  throw error;
}

function refusalOf(job: Job, { step, refusal }: Refused, all: Refused[], standIns: StandIns): Failure {
  if (isBatchCall(job)) return refusal;
  const describe = (one: Refused): string =>
    `${nameOf(one.step)}: ${standIns.restore(one.refusal.message)}`.slice(0, 1000);
  const others = all.length > MAX_NAMED ? [`${all.length - MAX_NAMED} more steps are refused.`] : [];
  const message = [...all.slice(0, MAX_NAMED).map(describe), ...others, "No step was sent."].join(" ");
  return new Failure(refusal.code, message, { hint: refusal.hint, details: { ...refusal.details, step: step.id } });
}
