import { catalogue } from "@hubward/core";
import { Failure, isObject, type JsonObject, resource } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { Question } from "@hubward/mcp";
import { failureIn, jsonIn } from "@hubward/mcp/internal";
import pMap from "p-map";
import { type ChangeSet, DAY_MS, journalIdOf } from "../change-set.ts";
import { EARLIER_RESULT } from "../failures.ts";
import type { Judgement, Setting } from "../keeper.ts";
import { newId } from "../ledger.ts";
import { outranks } from "../need.ts";
import { missingFrom } from "../quorum.ts";
import { pinsMoved } from "../pins.ts";
import type { StepProgress } from "../progress.ts";
import { toPins } from "../relay.ts";
import { isCounted, passOf } from "./entries.ts";
import { type Expectations, findUnmet } from "./expectations.ts";
import { wasUndone } from "./failures.ts";
import { footprintOf, resourcesIn, withoutPath } from "./footprint.ts";
import { commitsIn, identifiersIn } from "./identifiers.ts";
import { type Job, type SetStep, STEPS_AT_ONCE } from "./job.ts";
import { referencesIn, resolve } from "./references.ts";
import { SKIPS_ANY_RULE } from "./step-preview.ts";

/** Marks the answers that are for a step, and not for the set. */
const STEP_STATE = "step:";

export interface Running {
  job: Job;
  set: ChangeSet;
  expectations: Expectations;
  round: string;
  /** The batches of which an entry has gone out in this round, and so has been counted, even if it has failed. */
  counted: Set<string>;
}

function settingOf({ job, expectations, round, counted }: Running, step: SetStep): Setting {
  // What a Hubward server's result shows, the preview of its step has shown before.
  const takesFrom = referencesIn(step)
    .flatMap((reference) => job.steps.filter(({ id, tool }) => id === reference.step && !catalogue.has(tool)))
    .map(({ server }) => server);
  return {
    earlier: expectations.earlier,
    isCounted: isCounted(job, step) || counted.has(step.entryOf?.step ?? ""),
    pass: passOf(step, round),
    running: { changeSet: job.id, takesFrom },
  };
}

export async function sendStep(
  running: Running,
  step: SetStep,
  shown?: StepPreview,
): Promise<StepProgress | Failure | Question> {
  const { job, set, expectations } = running;
  const { answer } = job.request;
  const own = answer?.state?.startsWith(STEP_STATE)
    ? { ...answer, state: answer.state.slice(STEP_STATE.length) }
    : undefined;
  // It is stored, since the result may come only with a later call, which does not judge the step again.
  const unseenKey = `on-unseen:${journalIdOf(job.id, step)}`;
  let sentAs: Judgement | undefined;
  try {
    const resolved = resolve(step, job.progress);
    const result = await job.keeper.send(
      resolved,
      { ...job.request, answer: own },
      {
        id: journalIdOf(job.id, step),
        changeSet: job.id,
        decision: set.decision ?? { source: "settings" },
        ...settingOf(running, step),
        grantsAllowance: job.grantsAllowance,
        async check(judgement) {
          await check(running, resolved, shown, judgement);
          sentAs = judgement;
          if (step.entryOf) running.counted.add(step.entryOf.step);
          if (expectations.isOnUnseen(judgement.preview))
            await job.journal.use((store) => store.put(unseenKey, "", job.journal.retentionMs));
        },
      },
    );
    if (!("content" in result)) return { ...result, state: STEP_STATE + result.state };
    if (result.isError) return failureIn(result);
    const value = jsonIn(result);
    const isOnUnseen = sentAs
      ? expectations.isOnUnseen(sentAs.preview)
      : !shown || (await job.journal.use((store) => store.get(unseenKey))) !== undefined;
    return findFailure(value) ?? toProgress(resolved, value, isOnUnseen, sentAs?.preview ?? shown);
  } catch (error) {
    if (error instanceof Failure) return error;
    throw error;
  }
}

/** Stops a step that is no longer what was agreed to. */
async function check(
  { job, set, expectations }: Running,
  step: SetStep,
  shown: StepPreview | undefined,
  now: Judgement,
): Promise<void> {
  if (job.isUndone) throw wasUndone(job.id);
  if (now.preview.unchanged) return;
  const unmet = findUnmet(step, now.preview);
  if (unmet) throw unmet;
  const moved = shown ? expectations.findMoved(shown, now.preview) : [];
  if (moved.length > 0) throw pinsMoved(moved);
  if (shown?.public === false && now.preview.public) throw needsConsent("What it writes to has become public.");

  const need = await now.findNeed();
  if (need.of === "nobody") return;
  const mustBeSeen =
    (now.preview.effect === "destructive" || shown?.isFromArguments) && !shown?.warnings.includes(SKIPS_ANY_RULE);
  const unseen = mustBeSeen ? now.warnings.filter((text) => !shown?.warnings.map(gist).includes(gist(text))) : [];
  if (unseen.length > 0) throw needsConsent(`Nobody has seen this: ${unseen.join(" ")}`);
  if (job.journal.now() - (set.decision?.time ?? 0) >= DAY_MS)
    throw needsConsent("The consent to this set is over a day old.");
  const lacksApprovals = need.of === "reviewer" && missingFrom(set, need.quorums).length > 0;
  if (!shown || lacksApprovals || outranks(need.of, set.composition?.need ?? "nobody"))
    throw needsConsent(`It now needs another consent than the set was given. ${need.reason ?? ""}`.trim());
}

/** A warning without its counts, which the set's own steps may have raised. Other people's commits move a pin. */
function gist(warning: string): string {
  return warning.replaceAll(/\d+/g, "");
}

function needsConsent(message: string): Failure {
  return new Failure("confirmation_required", message, { hint: "This step was not sent." });
}

/** A result that is no error can still say that the step has not landed, or only in part. */
function findFailure({ written, reason, failed }: JsonObject): Failure | undefined {
  const parts = Array.isArray(failed) ? failed.filter(isObject) : [];
  if (parts.length > 0) {
    const message = parts.map((part) => `${String(part.step)}: ${String(part.message)}`).join(" ");
    const isUnknown = parts.some(({ code }) => code === "outcome_unknown");
    return new Failure(isUnknown ? "outcome_unknown" : "conflict", `Only a part has landed. ${message}`, {
      hint: "Going on does only what is left of this step.",
      details: { written: true },
    });
  }
  return written === true || reason === "unchanged"
    ? undefined
    : needsConsent(`It was not written: ${String(reason)}.`);
}

function toProgress(
  step: SetStep,
  result: JsonObject,
  isOnUnseen: boolean,
  preview?: Judgement["preview"],
): StepProgress {
  const identifiers = identifiersIn(result);
  const warnings = (Array.isArray(result.warnings) ? result.warnings.map(String) : []).filter(
    (text) => text !== EARLIER_RESULT,
  );
  const kept = { identifiers, warnings, result: step.entryOf && result };
  if (result.written !== true) return { status: "unchanged", ...kept };
  const { repository = "", changes, makesRepository } = footprintOf(step);
  const { number } = identifiers;
  const page = String(identifiers.html_url ?? identifiers.url);
  const isOpened =
    typeof number === "number" && changes.length === 0 && new RegExp(`/(?:issues|pull)/${number}$`).test(page);
  const made = [
    ...(isOpened ? [repository + resource.issue(number)] : []),
    ...(step.tool === "create_branch" || result.created_branch === true ? changes.map(withoutPath) : []),
    ...(makesRepository ? [`*/${makesRepository}`] : []),
  ];
  return {
    status: "done",
    ...kept,
    changed: [...new Set([...changes, ...made, ...resourcesIn(toPins(preview?.pins))])],
    made,
    commits: isOnUnseen ? [] : commitsIn(identifiers),
  };
}

/** Pins steps to what the last step before them has just left, so that a change by anyone else until their turn is noticed. */
export async function pinAfter(running: Running, steps: [SetStep, StepPreview][]): Promise<[string, StepProgress][]> {
  const { job, expectations } = running;
  // Other steps may come before their turn, so what is read now must not serve then.
  const early = { ...running, round: newId() };
  async function pin([step, shown]: [SetStep, StepPreview]): Promise<[string, StepProgress][]> {
    const changed = new Set(shown.after.flatMap((id) => job.progress.get(id)?.changed ?? []));
    const isTouched = Object.keys(shown.pins).some((name) => changed.has(withoutPath(name)));
    if (!shown.isFromArguments && !isTouched && !expectations.followsLabelChange(shown)) return [];
    try {
      const request = { ...job.request, answer: undefined };
      const now = await job.keeper.judge(resolve(step, job.progress), request, settingOf(early, step));
      if ("ask" in now || expectations.findMoved(shown, now.preview).length > 0) return [];
      return [[step.id, { status: "pending", pins: toPins(now.preview.pins) }]];
    } catch (error) {
      // Whatever is wrong with it stops the set when its turn comes.
      if (error instanceof Failure) return [];
      throw error;
    }
  }
  return (await pMap(steps, pin, { concurrency: STEPS_AT_ONCE })).flat();
}
