import { catalogue, normalise } from "@hubward/core";
import { digest, invalidArguments, isObject, type JsonObject, operationOf, parseJson } from "@hubward/core/internal";
import { joinEntries } from "../change-set.ts";
import type { Job, SetStep } from "./job.ts";
import { refuseTooMany } from "./steps.ts";

// A batch is a call that lists separate writes in the argument that `x-tool.batch` names. Each entry becomes a step.

/** `steps` with each batch as its entries. No id that a caller gives has a dot. */
export function withEntries(steps: SetStep[]): SetStep[] {
  const all = steps.flatMap((step) => split(step, `${step.id}.`) ?? step);
  refuseTooMany(all);
  return all;
}

/** `steps` as they were given, with each batch as one step. */
export function withoutEntries(steps: SetStep[]): SetStep[] {
  return steps.flatMap((step) => {
    if (!step.entryOf) return step;
    const [first, ...others] = steps.filter((other) => areSiblings(step, other));
    return first === step ? { id: step.entryOf.step, server: step.server, ...joinEntries([step, ...others]) } : [];
  });
}

/** Nothing unless `step` is a batch of several. Entries stay as they were spelt, so that validation sees every fault. */
export function split(step: SetStep, prefix: string): SetStep[] | undefined {
  const tool = catalogue.get(step.tool);
  const argument = tool && operationOf(tool, normalise(tool, { method: step.arguments.method }).args).batch;
  if (!argument) return undefined;
  const spelling = Object.keys(step.arguments).find(
    (name) => argument in normalise(tool, { [name]: step.arguments[name] }).args,
  );
  const { [spelling ?? argument]: given, ...others } = step.arguments;
  const list = typeof given === "string" ? parseJson(given) : given;
  const { maxItems = Infinity } = tool.input.properties?.[argument] ?? {};
  if (!Array.isArray(list) || list.length < 2 || list.length > Number(maxItems)) return undefined;
  return list.map((entry: unknown, index) => ({
    ...step,
    id: `${prefix}${index + 1}`,
    arguments: { ...others, [argument]: [entry] },
    entryOf: { step: step.id, argument },
  }));
}

/** What one entry says, in its clean form. */
export function entryIn({ tool: name, arguments: args, entryOf }: SetStep): JsonObject {
  const tool = catalogue.get(name);
  return [tool && normalise(tool, args).args[entryOf?.argument ?? ""]].flat().find(isObject) ?? {};
}

/** Whether the call is one batch, and so answers as its own tool does. */
export function isBatchCall({ request, steps }: Pick<Job, "request" | "steps">): boolean {
  return steps[0]?.entryOf !== undefined && steps[0].tool === request.name;
}

export function areSiblings(one: SetStep, other: SetStep): boolean {
  return one.entryOf !== undefined && one.entryOf.step === other.entryOf?.step;
}

/** Two entries for one issue could contradict each other. Those for one project item cannot, since they set one value. */
export function refuseRepeatedIssue(entries: SetStep[]): void {
  const numbers = entries.flatMap((step) => (step.entryOf?.argument === "issues" ? [entryIn(step).issue_number] : []));
  const twice = numbers.find((number, index) => numbers.indexOf(number) < index);
  if (typeof twice === "number") throw invalidArguments(`#${twice} is in \`issues\` twice`);
}

/** The `pass` of an entry's setting, within one `round` through a set. */
export function passOf({ entryOf }: SetStep, round: string): string | undefined {
  return entryOf && digest([round, entryOf.step]);
}

export function isCounted({ steps, progress }: Job, step: SetStep): boolean {
  const wasSent = ({ id }: SetStep): boolean => ["done", "unchanged"].includes(progress.get(id)?.status ?? "");
  return step.entryOf !== undefined && steps.some((other) => areSiblings(step, other) && wasSent(other));
}
