import { type Change, type ChangeStep, History, type Keeper } from "@hubward/changes";
import { Failure, isObject, META, redactJson, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { jsonIn } from "@hubward/mcp/internal";

/** What the view of a set gets. */
export interface View extends Pick<
  Change,
  "id" | "summary" | "state" | "approval" | "steps" | "reason" | "not_undone"
> {
  /** The steps' arguments and changes are left out, since they are too long to send. */
  isAbridged?: boolean;
}

const MAX_CHARACTERS = 2 ** 21;

/** Puts the set that a result names in its `_meta`, which a host hands to the view and not to the model. */
export async function addView(result: CallToolResult, keeper: Keeper): Promise<CallToolResult> {
  const value = jsonIn(result);
  const { change_set: id } = isObject(value.error) ? value.error : value;
  const change = typeof id === "string" ? await loadChange(keeper, id) : undefined;
  // The preview of a lone write may have been made for a reviewer's eyes only.
  const isComposed = change?.tool === "apply_changes" || change?.tool === "undo_changes";
  if (!isComposed || change.caller !== keeper.owner().caller) return result;
  return { ...result, _meta: { ...result._meta, [META.view]: redactJson(toView(change)) } };
}

/** A store that fails now must not hide what has been written. */
async function loadChange(keeper: Keeper, id: string): Promise<Change | undefined> {
  try {
    return await (await keeper.openJournal()).use((store) => new History(store).get(id));
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function toView({ id, summary, state, approval, steps: all, reason, not_undone }: Change): View {
  const steps = all.map(forTheCaller);
  const view = { id, summary, state, approval, steps, reason, not_undone };
  if (stringifyJson(view).length <= MAX_CHARACTERS) return view;
  const bare = steps.map((step) => ({ ...step, arguments: {}, change: {}, related: undefined }));
  return { ...view, steps: bare, isAbridged: true };
}

/** An inverse's arguments hold text from GitHub as it was, which only its preview has had sanitised. */
function forTheCaller(step: ChangeStep): ChangeStep {
  const isPlain = ([name, value]: [string, unknown]): boolean => typeof value === "number" || name === "method";
  const args =
    step.undoes === undefined ? step.arguments : Object.fromEntries(Object.entries(step.arguments).filter(isPlain));
  return { ...step, arguments: args, pins: {} };
}
