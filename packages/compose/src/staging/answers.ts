import { outlineText, summariseSteps } from "@hubward/changes";
import {
  type Context,
  entriesLeftOut,
  type Job,
  mainIdentifiers,
  mergePreviews,
  possibleIdentifiers,
  type SetStep,
  type Survey,
  takeWithin,
  toShown,
} from "@hubward/changes/sets";
import { catalogue, effectOf, normalise, type Preview } from "@hubward/core";
import { EFFECTS, type JsonObject, mapValues, sizeOf } from "@hubward/core/internal";

const STAGED = "Staged for a later job; nothing is on GitHub yet. Use the references in later writes.";
const PREVIEWED = "Nothing was staged. To stage it, call again without `confirm: false`.";
const REPEATED =
  "This call was staged before, and is not staged again. If it is meant twice, give it a new `id` in apply_changes.";
const CUT = "Details are left out to fit.";

type Staging = Context & Pick<Job, "steps">;

/** Steps for which nothing was `found` were staged by an earlier call. */
export function staged(context: Staging, steps: SetStep[], found?: Survey): JsonObject {
  const warnings = found ? warningsOf(context, found) : [REPEATED];
  const envelope = { written: false, reason: "staged", hint: STAGED };
  const [only] = steps;
  if (only && isLone(context)) {
    const { result_id: id, ...others } = referencesTo(only);
    const forms = previewForms(only, found && previewOfCall(context, found)).map((preview) => ({
      step: only.id,
      id,
      ...others,
      preview,
    }));
    return fit(context, envelope, forms, warnings);
  }
  const rows = steps.map((step) => ({ id: step.id, status: "pending", ...referencesTo(step) }));
  const bare = rows.map(({ id, status }) => ({ id, status }));
  return fit(context, envelope, [{ steps: rows }, { steps: bare }, { steps: bare.slice(-1) }], warnings);
}

export function previewed(job: Job, found: Survey): JsonObject {
  const envelope = { written: false, reason: "preview", hint: PREVIEWED };
  const last = job.steps.at(-1);
  if (last && isLone(job)) {
    const forms = previewForms(last, previewOfCall(job, found)).map((preview) => ({ preview }));
    return fit(job, envelope, forms, warningsOf(job, found));
  }
  const steps = toShown(job, found.previews);
  const summary = summariseSteps(steps, "Stage");
  const effect = EFFECTS.findLast((one) => steps.some((step) => step.effect === one));
  const outlines = [outlineText(steps, { maxBytes: job.maxResultBytes / 2, cutsConcerns: true }), ""];
  return fit(
    job,
    envelope,
    outlines.map((outline) => ({ preview: { summary, effect, outline } })),
    entriesLeftOut(job, found),
  );
}

function isLone({ request }: Context): boolean {
  return !catalogue.get(request.name)?.composed;
}

function referencesTo(step: SetStep): JsonObject {
  if (step.arguments.method === "delete") return {};
  const members = mainIdentifiers(mapValues(possibleIdentifiers(step) ?? {}, (_, name) => name));
  return mapValues(members, (member, name) => `{{hubward:${step.id}.${name === "result_id" ? member : name}}}`);
}

/** From the fullest on. */
function previewForms(step: SetStep, judged?: Preview): JsonObject[] {
  const tool = catalogue.get(step.tool);
  const { summary = tool?.title, repository, target, change, irreversible } = judged ?? {};
  const effect = judged?.effect ?? (tool && effectOf(tool, normalise(tool, step.arguments).args));
  const brief = { summary: summary?.slice(0, 200), effect, repository, public: judged?.public, change: {}, pins: {} };
  return judged ? [{ ...brief, target, change, irreversible }, brief] : [brief];
}

function previewOfCall(context: Staging, { previews }: Survey): Preview | undefined {
  const [first] = previews;
  return first?.batch === undefined ? first : mergePreviews(context, previews, summariseSteps(previews, "Stage"));
}

function warningsOf(context: Staging, found: Survey): string[] {
  const own = found.previews.flatMap(({ id, warnings, concern }) =>
    [...warnings, ...(concern ? [`${concern} That is for the job that applies it.`] : [])].map(
      (text) => `Step ${id}: ${text}`,
    ),
  );
  return [...own, ...entriesLeftOut(context, found)];
}

function fit({ maxResultBytes }: Context, envelope: JsonObject, forms: JsonObject[], all: string[]): JsonObject {
  const kept = takeWithin(all, maxResultBytes / 4);
  const results = forms.map((form, index) => {
    const warnings = index > 0 || kept.length < all.length ? [CUT, ...kept] : kept;
    return { ...envelope, ...form, warnings: warnings.length > 0 ? warnings : undefined };
  });
  return results.find((result) => sizeOf(result) <= maxResultBytes) ?? results.at(-1) ?? envelope;
}
