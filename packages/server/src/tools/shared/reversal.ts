import type { Inverse } from "@hubward/changes";
import { type JsonObject, mapValues } from "@hubward/core/internal";
import type { Context, Draft, Plan } from "../../operation.ts";
import { isSame, pinOf } from "./changes.ts";

/** What it takes to put back the fields that a revision has changed. */
export interface Reversal<Fields> {
  /** What a field held, if it has changed and was not empty. */
  was: <Name extends keyof Fields & string>(name: Name) => NonNullable<Fields[Name]> | undefined;
  /** Those of these fields that have changed and were empty, for `clear`. */
  cleared: <Name extends keyof Fields & string>(...names: Name[]) => Name[] | undefined;
  /** The pins that `revise` gives the changed fields from now on. */
  expects: Record<string, string>;
}

/** Nothing, if `after` changes no field. As for `revise`, an `undefined` member is left alone. */
export function reversalOf<Fields extends JsonObject>(before: Fields, after: JsonObject): Reversal<Fields> | undefined {
  const changed = Object.keys(after).filter((name) => after[name] !== undefined && !isSame(before[name], after[name]));
  if (changed.length === 0) return undefined;
  const wasEmpty = (name: string): boolean => isSame(before[name], null);
  return {
    was: (name) => (changed.includes(name) && !wasEmpty(name) ? (before[name] ?? undefined) : undefined),
    cleared: (...names) => unlessEmpty(names.filter((name) => changed.includes(name) && wasEmpty(name))),
    expects: Object.fromEntries(changed.map((name) => [name, pinOf(after[name])])),
  };
}

export function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** The `wanted` fields as a write's reply has them, since GitHub trims texts and drops some changes. */
export function asStored(wanted: JsonObject, reply: object = {}): JsonObject {
  const stored: JsonObject = { ...reply };
  return mapValues(wanted, (value, name) => (value !== undefined && name in stored ? (stored[name] ?? null) : value));
}

/**
 * The way back from a write that replaces something: predicted, and then made again from the result. A plan that
 * follows an interruption no longer sees what was replaced, so for it the journalled prediction stands.
 */
export function undoing<Output>(
  { interrupted }: Pick<Context, "interrupted">,
  inversesAfter: (result?: Draft<Output>) => Inverse[],
): Pick<Plan<Output>, "undo" | "undoWith"> {
  return interrupted ? {} : { undo: inversesAfter(), undoWith: inversesAfter };
}

/** The same for `revise(before, wanted)`, where the result has the fields under the same names. */
export function reverting<Fields extends JsonObject>(
  context: Pick<Context, "interrupted">,
  [before, wanted]: [Fields, JsonObject],
  restore: (reversal: Reversal<Fields>) => Inverse,
): Pick<Plan<object>, "undo" | "undoWith"> {
  return undoing<object>(context, (result) => {
    const reversal = reversalOf(before, asStored(wanted, result));
    return reversal ? [restore(reversal)] : [];
  });
}
