import { catalogue, type Preview } from "@hubward/core";
import { isObject, type JsonObject, mapValues, stringifyJson, WITHHELD } from "@hubward/core/internal";
import type { ReviewStep, StepPreview } from "@hubward/core/outline";
import type { Judgement } from "../keeper.ts";
import { redactArguments } from "../leaks.ts";
import type { Need } from "../need.ts";
import { toPins } from "../relay.ts";
import { parseStored } from "../stored.ts";
import { MERGES_LATER_COMMITS } from "../wording.ts";
import { summariseBlind } from "./blind-summary.ts";
import { resourcesIn } from "./footprint.ts";
import type { Job, SetStep } from "./job.ts";
import type { StandIns } from "./references.ts";
import type { Judged } from "./survey.ts";

export const SKIPS_ANY_RULE =
  "It skips any branch rule, required review or failing check that stands in its way by then.";

const ON_NEW_BRANCH = /a new branch (\S+), created from the default branch$/;
const PROSE = /(?:^|_)(?:title|body|message|description|text|content)$/;

/** The steps for an outline, which quotes their arguments. */
export function toShown({ steps }: Job, previews: StepPreview[]): ReviewStep[] {
  return previews.map((preview) => {
    const step = steps[preview.position - 1];
    return { ...preview, arguments: step ? quotableArguments(step) : {} };
  });
}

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
  const { owner: _owner, repo: _repo, ...args } = quotableArguments(step);
  const pins = Object.fromEntries(Object.entries(judgement.preview.pins).filter(([name]) => !standIns.areIn(name)));

  const { warnings, ...preview } = restore(
    { ...judgement.preview, pins, warnings: judgement.warnings },
    references.length > 0,
    standIns,
  );
  const isOnOtherBase = earlier.some((other) => branchesOff(other) && changeTheSame(one, other));
  const isBlind = isFromArguments || isOnOtherBase;
  // The branch that a pull request names is its base, and not what it acts on.
  const target = step.tool === "create_pull_request" ? undefined : judgement.intent.target;
  const blind = isBlind ? summariseBlind(judgement.intent.steps[0], target && standIns.restore(target)) : undefined;
  // Planned before its branch is there, a commit would tell of making that from the default branch.
  const isOnOwnBranch = earlier.some((other) => changeTheSame(one, other));
  return {
    ...preview,
    // What a write sets is taken for the caller's own text, which that of an inverse is not.
    ...(step.undoes && stringifyJson(preview).includes(WITHHELD) && { change: withoutProse(preview.change) }),
    ...((isFromArguments || isOutdated) && { change: { after: withPaths(args) }, unchanged: undefined }),
    ...(isOnOtherBase && { target: undefined }),
    summary: blind ?? (isOnOwnBranch ? preview.summary.replace(ON_NEW_BRANCH, "the branch $1") : preview.summary),
    repository: preview.repository ?? (isFromArguments ? judgement.intent.repository : undefined),
    id: step.id,
    position,
    tool: step.tool,
    batch: step.entryOf?.argument,
    warnings: isFromArguments ? [...warnings, ...foreseenWarnings(judgement)] : warnings,
    concern: need.reason,
    after: earlier.map((other) => other.step.id),
    needs:
      isFromArguments && !references.some(({ isTarget }) => isTarget)
        ? one.after
        : references.map((reference) => reference.step),
    isFromArguments: isFromArguments || undefined,
  };
}

/** An inverse holds text as GitHub had it, which lockdown may keep from the caller. */
function quotableArguments({ arguments: args, undoes }: SetStep): JsonObject {
  return redactArguments(undoes ? withoutProse(args) : args);
}

function withoutProse(members: object): JsonObject {
  function mask(value: unknown, name: string): unknown {
    if (Array.isArray(value)) return value.map((item) => mask(item, name));
    if (isObject(value)) return mapValues(value, mask);
    return typeof value === "string" && value !== WITHHELD && PROSE.test(name) ? "(as it was)" : value;
  }
  return mapValues({ ...members }, mask);
}

/** A long file must not push the names of the others out of a question that is cut. */
function withPaths(args: JsonObject): JsonObject {
  return Array.isArray(args.files) ? { paths: args.files.filter(isObject).map(({ path }) => path), ...args } : args;
}

/** What a step's plan will warn of whatever its target is like, and would else stop the set for. */
function foreseenWarnings({ intent }: Judgement): string[] {
  const [{ tool, arguments: args }] = intent.steps;
  if (tool === "enable_auto_merge") return [MERGES_LATER_COMMITS];
  return args.bypass_rules === true ? [SKIPS_ANY_RULE] : [];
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
  if (branchesOff(earlier)) return true;
  // Which files a pick changes is not in its arguments.
  const isAfterPick = catalogue.get(earlier.step.tool)?.commitsLike && changeTheSame(later, earlier);
  if (isAfterPick && later.footprint.changes.some(isFile)) return true;
  const theirs = new Set(fieldsOf(earlier));
  return fieldsOf(later).some((field) => theirs.has(field));
}

function branchesOff({ step, judgement }: Judged): boolean {
  return step.tool === "create_branch" && "from_branch" in judgement.intent.steps[0].arguments;
}

function changeTheSame(one: Judged, other: Judged): boolean {
  return one.footprint.changes.some((name) => other.footprint.changes.includes(name));
}

function isFile(name: string): boolean {
  return /@[^:]*:/.test(name);
}

function fieldsOf({ footprint, judgement }: Judged): string[] {
  const pins = toPins(judgement.preview.pins);
  const owned = resourcesIn(pins);
  const fields = Object.entries(pins)
    .filter(([name]) => owned.includes(name.toLowerCase()))
    .flatMap(([name, values]) => Object.keys(values).map((field) => `${name} ${field}`));
  return [...fields, ...footprint.changes.filter(isFile)];
}
