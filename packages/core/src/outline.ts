// Imports only types, so that a page can use it too.
import type { Preview } from "./generated/types.ts";

/** One step of a change set, as it is put to a person. */
export interface StepPreview extends Preview {
  id: string;
  /** Its place in the set, from 1. */
  position: number;
  tool: string;
  warnings: string[];
  /** Why it needs a person. */
  concern?: string;
  /** The earlier steps that touch what it does. */
  after: string[];
  /** Those of them without which it cannot run. */
  needs: string[];
  /** Its target is not there yet, so `change.after` has its arguments and nothing else is known. */
  isFromArguments?: boolean;
}

export interface ReviewStep extends StepPreview {
  arguments: Record<string, unknown>;
}

/** Steps that differ only in the issue or pull request that they are for. */
export interface Fold {
  summary: string;
  steps: [ReviewStep, ...ReviewStep[]];
  /** The arguments that they all have, apart from those that name the repository and the method. */
  shared: Record<string, unknown>;
}

export interface Group {
  repository?: string;
  public?: boolean;
  folds: Fold[];
}

export interface Outline {
  /** What is risky, cannot be undone, has a warning or needs a person. */
  notable: Group[];
  ordinary: Group[];
}

const NUMBERS = ["issue_number", "pullNumber", "pull_number"];
const PLACE = ["owner", "repo", "method"];

/** Arranges steps for a reader: what needs a look first, then by repository and target, with repeats folded. */
export function outline(steps: ReviewStep[]): Outline {
  // After a private read every public write needs a person, and the one that says most is likeliest to be the leak.
  const wordiest = steps
    .filter((step) => isNotable(step) && !isGrave(step))
    .map((step) => ({ step, size: JSON.stringify(step.arguments).length }))
    .toSorted((a, b) => b.size - a.size)
    .map(({ step }) => step);
  return {
    notable: group([...steps.filter(isGrave), ...wordiest]),
    ordinary: group(steps.filter((step) => !isNotable(step))),
  };
}

export function isNotable(step: StepPreview): boolean {
  return isGrave(step) || step.concern !== undefined;
}

function isGrave({ effect, irreversible, warnings }: StepPreview): boolean {
  return effect !== "write" || irreversible !== undefined || warnings.length > 0;
}

/** `ids`, and every step that cannot run without one of them. */
export function withDependants(steps: Pick<StepPreview, "id" | "needs">[], ids: Iterable<string>): string[] {
  const found = new Set(ids);
  for (const { id, needs } of steps) if (needs.some((other) => found.has(other))) found.add(id);
  return steps.map(({ id }) => id).filter((id) => found.has(id));
}

/** The issue or pull request that a step is for, as its arguments name it. */
export function numberOf(step: ReviewStep): string | undefined {
  const number = NUMBERS.map((name) => step.arguments[name]).find((value) => value !== undefined);
  return typeof number === "number" || typeof number === "string" ? `#${number}` : undefined;
}

function group(steps: ReviewStep[]): Group[] {
  return collect(steps, ({ repository }) => repository).map((here) => {
    const folds = collect(here, likeness).map((alike) => toFold(inOrder(alike)));
    const byTarget = collect(folds, (fold) => (fold.steps.length === 1 && numberOf(fold.steps[0])) || fold);
    return {
      repository: here[0].repository,
      public: here.find((step) => step.public !== undefined)?.public,
      folds: byTarget.flat(),
    };
  });
}

function inOrder(steps: Fold["steps"]): Fold["steps"] {
  return steps.sort((a, b) => a.position - b.position);
}

function likeness(step: ReviewStep): unknown {
  const { tool, effect, irreversible, change, concern } = step;
  const args = Object.entries(step.arguments).filter(([name]) => !NUMBERS.includes(name));
  return numberOf(step) ? JSON.stringify([tool, args, effect, irreversible, concern, change.diff]) : step;
}

function toFold(steps: Fold["steps"]): Fold {
  const [{ summary, arguments: args }] = steps;
  const shared = Object.fromEntries(Object.entries(args).filter(([name]) => ![...NUMBERS, ...PLACE].includes(name)));
  const count = steps.length;
  // Summaries that differ in more than the number, as merges into several branches do, have no plural.
  const plurals = new Set(steps.map((step) => step.summary.replace(/(issue|pull request) #\d+/, `${count} $1s`)));
  const [plural = summary] = plurals;
  const folded = plurals.size === 1 && plural !== summary ? plural : `${summary}, and ${count - 1} more like it`;
  return { summary: count === 1 ? summary : folded, steps, shared };
}

/** The items that have the same key, in the order in which each key first comes. */
function collect<Item>(items: Item[], keyOf: (item: Item) => unknown): [Item, ...Item[]][] {
  const groups = new Map<unknown, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
