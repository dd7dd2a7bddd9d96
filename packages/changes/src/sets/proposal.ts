import type { Effect, SetPreview } from "@hubward/core";
import { EFFECTS } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import type { Composition, Intent } from "../change-set.ts";
import { strongest } from "../need.ts";
import { outlineText, summariseSteps } from "../outline-text.ts";
import type { Pins } from "../pins.ts";
import type { Subject } from "../question.ts";
import { toPins } from "../relay.ts";
import { clip, sizeOf } from "./fit.ts";
import type { Job } from "./job.ts";
import { notUndoneIn } from "./report.ts";
import { toShown } from "./step-preview.ts";
import type { Survey } from "./survey.ts";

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

export function toProposal(job: Job, opened: Intent, survey: Survey): Proposal {
  const { tool, title, undoes, irreversible } = job;
  const { previews, intents, leftOut } = survey;
  const need = job.need ? strongest([job.need, survey.need]) : survey.need;
  const effect = EFFECTS.findLast((one) => previews.some((step) => step.effect === one)) ?? "write";
  const [repository, ...others] = new Set(previews.map((step) => step.repository));
  const counted = summariseSteps(previews, undoes === undefined ? "Apply" : `Undo change set ${undoes} with`);
  const decisive = intents.find((_, index) => previews[index]?.concern) ?? intents[0];
  return {
    ...survey,
    need,
    intent: {
      ...opened,
      ...(job.isNew && { id: job.id }),
      targetKey: job.id,
      composition: { tool, title, undoes, irreversible, previews, need: need.of, leftOut },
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
export function forModel(job: Job, proposal: Proposal): { preview: SetPreview; isWhole: boolean } {
  const { effect, previews, leftOut } = proposal;
  const steps = toShown(job, previews);
  const summary = clip(proposal.summary, job.maxResultBytes / 8);
  const room = job.maxResultBytes - sizeOf([summary, notUndoneIn(job, leftOut)]) - ENVELOPE_BYTES;
  let outline = outlineText(steps, { changeSet: job.id, maxBytes: room, sizeOf, cutsConcerns: true });
  const isWhole = sizeOf(outline) <= room;
  while (outline !== "" && sizeOf(outline) > room)
    outline = outline.slice(0, Math.max(outline.lastIndexOf("\n", outline.length * 0.9), 0));
  return { preview: { summary, effect, outline: isWhole ? outline : `${outline}\n(Cut here.)` }, isWhole };
}

export function forPerson(job: Job, { summary, previews, leftOut }: Proposal): Subject {
  const outline = outlineText(toShown(job, previews), { changeSet: job.id, maxBytes: DIALOG_BYTES });
  const left = notUndoneIn(job, leftOut, DIALOG_BYTES) ?? [];
  const warnings = left.map(({ step, reason }) => `Step ${step} is not undone. ${reason}`);
  return { tool: job.tool, preview: { summary }, outline, warnings };
}
