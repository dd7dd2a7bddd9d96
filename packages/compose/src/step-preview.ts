import { type Judgement, type Need, parseStored, redactArguments, toPins } from "@hubward/changes";
import type { Preview } from "@hubward/core";
import { stringifyJson } from "@hubward/core/internal";
import type { StepPreview } from "@hubward/core/outline";
import { resourcesIn } from "./footprint.ts";
import type { StandIns } from "./references.ts";
import type { Judged } from "./survey.ts";

export const SKIPS_ANY_RULE =
  "It skips any branch rule, required review or failing check that stands in its way by then.";

/** A step as it is put to a person. What an earlier step will have changed by its turn is shown from its arguments. */
export function toPreview(
  one: Judged & { need: Need },
  all: ReadonlyMap<string, Judged>,
  standIns: StandIns,
): StepPreview {
  const { step, position, judgement, references, isFromArguments, need } = one;
  const earlier = one.after.flatMap((id) => all.get(id) ?? []);
  const isOutdated =
    earlier.length > 0 && (judgement.preview.unchanged || earlier.some((other) => overlaps(one, other)));
  const { owner: _owner, repo: _repo, ...args } = redactArguments(step.arguments);
  const isOpen = (name: string): boolean => standIns.restore(name) !== name;
  const pins = Object.fromEntries(Object.entries(judgement.preview.pins).filter(([name]) => !isOpen(name)));

  const { warnings, ...preview } = restore(
    { ...judgement.preview, pins, warnings: judgement.warnings },
    references.length > 0,
    standIns,
  );
  const target = isFromArguments && judgement.intent.target;
  return {
    ...preview,
    ...((isFromArguments || isOutdated) && { change: { after: args }, unchanged: undefined }),
    summary: target ? `${preview.summary}: ${standIns.restore(target)}` : preview.summary,
    repository: preview.repository ?? (isFromArguments ? judgement.intent.repository : undefined),
    id: step.id,
    position,
    tool: step.tool,
    warnings: isFromArguments && bypassesRules(judgement) ? [...warnings, SKIPS_ANY_RULE] : warnings,
    concern: need.reason,
    after: earlier.map((other) => other.step.id),
    needs:
      isFromArguments && !references.some(({ isTarget }) => isTarget)
        ? one.after
        : references.map((reference) => reference.step),
    isFromArguments: isFromArguments || undefined,
  };
}

function bypassesRules({ intent }: Judgement): boolean {
  return intent.steps[0].arguments.bypass_rules === true;
}

function restore<Shown extends Preview>(shown: Shown, hasReferences: boolean, standIns: StandIns): Shown {
  if (!hasReferences) return shown;
  const text = stringifyJson(shown, (_, value: unknown) => {
    const restored =
      typeof value === "string" || typeof value === "number" ? standIns.restore(String(value)) : undefined;
    return restored === undefined || restored === String(value) ? value : restored;
  });
  return parseStored<Shown>(text);
}

/** Whether `earlier` changes the very field or file that the preview of `later` shows as it is now. */
function overlaps(later: Judged, earlier: Judged): boolean {
  if (earlier.step.tool === "create_branch" && "from_branch" in earlier.judgement.intent.steps[0].arguments)
    return true;
  const theirs = new Set(fieldsOf(earlier));
  return fieldsOf(later).some((field) => theirs.has(field));
}

function fieldsOf({ footprint, judgement }: Judged): string[] {
  const pins = toPins(judgement.preview.pins);
  const owned = resourcesIn(pins);
  const fields = Object.entries(pins)
    .filter(([name]) => owned.includes(name.toLowerCase()))
    .flatMap(([name, values]) => Object.keys(values).map((field) => `${name} ${field}`));
  return [...fields, ...footprint.changes.filter((name) => /@[^:]*:/.test(name))];
}
