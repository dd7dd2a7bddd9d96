import { catalogue, type Effect, type Preview, type SetPreview } from "@hubward/core";
import { EFFECTS, sizeOf } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import { callOf, type Composition, type Intent } from "../change-set.ts";
import { strongest } from "../need.ts";
import { outlineText, summariseSteps } from "../outline-text.ts";
import type { Pins } from "../pins.ts";
import type { Subject } from "../question.ts";
import { toPins } from "../relay.ts";
import { mergePreviews, nameOfEntry } from "./batch-answers.ts";
import { isBatchCall } from "./entries.ts";
import { clip, fitWarnings } from "./fit.ts";
import type { Job } from "./job.ts";
import { notUndoneIn } from "./not-undone.ts";
import { toShown } from "./step-preview.ts";
import type { LeftOut, Survey } from "./survey.ts";

/** More than this does not fit the dialog of a host. */
const DIALOG_BYTES = 12_000;
/** For an answer's hint, id and names of members. */
const ENVELOPE_BYTES = 500;

/** The steps that are left of a set, as one thing to consent to. */
export interface Proposal extends Survey {
  intent: Intent & { composition: Composition };
  pins: Pins;
  summary: string;
  effect: Effect;
  warnings: string[];
}

export async function toProposal(job: Job, opened: Intent, survey: Survey): Promise<Proposal> {
  const { tool, title, undoes, irreversible } = job;
  const { previews, intents, leftOut, refused } = survey;
  const need = job.rule ? strongest([await job.rule.admit(callOf(opened).arguments), survey.need]) : survey.need;
  const effect = EFFECTS.findLast((one) => previews.some((step) => step.effect === one)) ?? "write";
  const [repository, ...others] = new Set(previews.map((step) => step.repository));
  const counted = summariseSteps(previews, verbOf(job));
  const decisive = intents.find((_, index) => previews[index]?.concern) ?? intents[0];
  return {
    ...survey,
    need,
    intent: {
      ...opened,
      ...(job.isNew && { id: job.id }),
      targetKey: job.id,
      composition: { tool, title, undoes, irreversible, previews, need: need.of, leftOut, refused },
      effect,
      repository: others.length === 0 ? repository : undefined,
      policy: decisive?.policy,
      rule: decisive?.rule,
    },
    pins: pinsOf(previews),
    summary: title === undefined ? counted : `${counted}, for ${JSON.stringify(title)}`,
    effect,
    warnings: previews.flatMap(({ id, warnings }) => warnings.map((warning) => `${id}: ${warning}`)),
  };
}

function verbOf({ tool, undoes, steps }: Job): string {
  if (undoes !== undefined) return `Undo change set ${undoes} with`;
  return tool === steps[0]?.tool ? `${catalogue.get(tool)?.title} with` : "Apply";
}

/** The pins of all steps. With `others`, only of those that follow the same steps in both, as they do unless one was struck. */
export function pinsOf(previews: StepPreview[], others = previews): Pins {
  const followed = new Map(others.map(({ id, after }) => [id, after.join()]));
  const isComparable = ({ id, after }: StepPreview): boolean => (followed.get(id) ?? after.join()) === after.join();
  return Object.fromEntries(
    previews
      .filter(isComparable)
      .flatMap(({ id, pins }) =>
        Object.entries(toPins(pins)).map(([name, values]) => [`${name} (step ${id})`, values]),
      ),
  );
}

/** `isWhole` is false if a risky step or a warning had to be cut. */
export function forModel(job: Job, proposal: Proposal): { preview: SetPreview | Preview; isWhole: boolean } {
  const { effect, previews, leftOut } = proposal;
  const steps = toShown(job, previews);
  const summary = clip(proposal.summary, job.maxResultBytes / 8);
  const room =
    job.maxResultBytes - sizeOf([summary, notUndoneIn(job, leftOut), warningsBeside(job, proposal)]) - ENVELOPE_BYTES;
  const merged = isBatchCall(job) ? mergePreviews(job, previews, summary) : undefined;
  if (merged && sizeOf(merged) <= room) return { preview: merged, isWhole: true };
  let outline = outlineText(steps, { changeSet: job.id, maxBytes: room, sizeOf, cutsConcerns: true });
  const isWhole = sizeOf(outline) <= room;
  while (outline !== "" && sizeOf(outline) > room)
    outline = outline.slice(0, Math.max(outline.lastIndexOf("\n", outline.length * 0.9), 0));
  const required = merged && { change: {}, pins: {} };
  return { preview: { ...required, summary, effect, outline: isWhole ? outline : `${outline}\n(Cut here.)` }, isWhole };
}

/** What a model is told beside a preview. An outline has its steps' warnings, and a batch's own preview has not. */
export function warningsBeside(job: Job, proposal: Proposal): string[] | undefined {
  const own = isBatchCall(job) ? new Set(proposal.previews.flatMap(({ warnings }) => warnings)) : [];
  const all = [...own, ...entriesLeftOut(job, proposal)];
  return all.length > 0 ? fitWarnings(all, job.maxResultBytes / 4) : undefined;
}

export function entriesLeftOut({ steps }: Pick<Job, "steps">, { leftOut, refused }: LeftOut): string[] {
  return steps
    .filter(({ id, entryOf }) => entryOf && Object.hasOwn(refused, id))
    .map((step) => `${nameOfEntry(step)}: left out (${refused[step.id]}). ${leftOut[step.id]}`);
}

export function forPerson(job: Job, proposal: Proposal): Subject {
  const { summary, previews, leftOut } = proposal;
  const outline = outlineText(toShown(job, previews), { changeSet: job.id, maxBytes: DIALOG_BYTES });
  const left = notUndoneIn(job, leftOut, DIALOG_BYTES) ?? [];
  const warnings = left.map(({ step, reason }) => `Step ${step} is not undone. ${reason}`);
  return {
    tool: job.tool,
    preview: { summary },
    outline,
    warnings: [...warnings, ...fitWarnings(entriesLeftOut(job, proposal), DIALOG_BYTES / 4)],
  };
}
