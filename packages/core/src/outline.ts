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
  /** It is an entry of a batch, and alone in the list of this name. */
  batch?: string;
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

const NUMBERS = ["issue_number", "pullNumber", "pull_number", "item_id"];
/** A step is odd if so many times as many others agree in something that it has otherwise. */
const ODD_AMONG = 5;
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
    notable: group([...oddestFirst(steps.filter(isGrave)), ...wordiest]),
    ordinary: group(steps.filter((step) => !isNotable(step))),
  };
}

export function isNotable(step: StepPreview): boolean {
  return isGrave(step) || step.concern !== undefined;
}

function isGrave({ effect, irreversible, warnings }: StepPreview): boolean {
  return effect !== "write" || irreversible !== undefined || warnings.length > 0;
}

/** A reader who skims many like steps, or a dialog that cuts them, must not miss the one that differs. */
function oddestFirst(steps: ReviewStep[]): ReviewStep[] {
  const traits = steps.map(traitsOf);
  const oddness = steps.map(() => 0);
  for (const name of new Set(traits.flatMap((one) => [...one.keys()]))) {
    const alike = collect([...steps.keys()], (index) => traits[index]?.get(name));
    const most = Math.max(...alike.map(({ length }) => length));
    for (const few of alike.filter(({ length }) => length * ODD_AMONG <= most))
      for (const index of few) oddness[index] = Math.max(oddness[index] ?? 0, most / few.length);
  }
  return steps
    .map((step, index) => ({ step, odd: oddness[index] ?? 0 }))
    .toSorted((a, b) => b.odd - a.odd)
    .map(({ step }) => step);
}

/** What like steps have in common: each argument, also inside lists, without its digits. */
function traitsOf({ tool, effect, repository, warnings, arguments: args }: ReviewStep): Map<string, string> {
  const traits = new Map<string, string>();
  JSON.stringify({ tool, effect, repository, warnings, args }, (name, value: unknown) => {
    if (typeof value === "object") return value;
    const text = typeof value === "string" ? value : (JSON.stringify(typeof value === "bigint" ? 0 : value) ?? "");
    const key = name.replace(/^\d+$/, "");
    traits.set(key, `${traits.get(key) ?? ""} ${text.replaceAll(/\d+/g, "")}`);
    // Where every text differs, its length may still stand out.
    traits.set(`${key} length`, String(Math.floor(Math.log10(traits.get(key)?.length ?? 1))));
    return undefined;
  });
  return traits;
}

/** `ids`, and every step that cannot run without one of them. */
export function withDependants(steps: Pick<StepPreview, "id" | "needs">[], ids: Iterable<string>): string[] {
  const found = new Set(ids);
  for (const { id, needs } of steps) if (needs.some((other) => found.has(other))) found.add(id);
  return steps.map(({ id }) => id).filter((id) => found.has(id));
}

/** The issue, pull request or project item that a step is for, as its arguments name it. */
export function numberOf(step: ReviewStep): string | undefined {
  const args = argumentsOf(step);
  const name = NUMBERS.find((one) => typeof args[one] === "number" || typeof args[one] === "string");
  return name && `${name === "item_id" ? "item " : "#"}${String(args[name])}`;
}

/** With the members of an entry in place of the list that holds it. */
function argumentsOf({ arguments: args, batch }: ReviewStep): Record<string, unknown> {
  if (batch === undefined) return args;
  const { [batch]: list, ...others } = args;
  const entry: unknown = Array.isArray(list) ? list[0] : undefined;
  return typeof entry === "object" ? { ...others, ...entry } : args;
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
  const args = Object.entries(argumentsOf(step)).filter(([name]) => !NUMBERS.includes(name));
  return numberOf(step) ? JSON.stringify([tool, args, effect, irreversible, concern, change.diff]) : step;
}

function toFold(steps: Fold["steps"]): Fold {
  const [{ summary }] = steps;
  const args = argumentsOf(steps[0]);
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
