import type { Edit } from "@hubward/core";
import { definition, invalidArguments } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { stripInvisible } from "@hubward/core/invisible";
import { applyEdits, type TextKind } from "./edits.ts";

/** Rewriting a text shorter than this loses too little to speak of. */
const SHORT_TEXT = 200;
/** About what a result's other members take from the room for a text. */
const OTHER_MEMBERS_BYTES = 1024;

/** Flags a whole replacement of `before` that may drop more than its writer saw or meant to. `name` is ours. */
export function warnOfLoss(
  name: string,
  { before, after, prose, editable = true }: TextKind & { before: string; after: string; editable?: boolean },
  { warn, maxResultBytes }: Pick<Context, "warn" | "maxResultBytes">,
): void {
  if (before === after) return;
  const flag = (why: string): void =>
    warn(`Replacing ${name} whole ${why}.${editable ? " `edits` changes a part and keeps the rest." : ""}`);
  if (before.length >= SHORT_TEXT && after.length < before.length / 2)
    flag(`shrinks it from ${before.length} to ${after.length} characters`);
  if (Buffer.byteLength(JSON.stringify(before)) > maxResultBytes - OTHER_MEMBERS_BYTES)
    flag("may drop text that was never read, since one read does not show it all");
  if (prose && stripInvisible(before) !== before) flag("drops invisible characters that reads do not show");
}

export interface Rewritten {
  /** What to send to GitHub; `undefined` when the call leaves the body alone. */
  body?: string;
  /** The same for a preview, without the invisible characters that `body` keeps of the old text. */
  shownBody?: string;
}

/** The body of an issue, pull request or comment after a call's `body` or `edits`. Hand both members to `revise`. */
export function rewriteBody(
  current: string | null | undefined,
  { body, edits }: { body?: string; edits?: Edit[] },
  context: Pick<Context, "warn" | "maxResultBytes" | "redactor">,
): Rewritten {
  const before = current ?? "";
  if (!edits) {
    if (body !== undefined) warnOfLoss("the body", { before, after: body, prose: true }, context);
    return { body };
  }
  const shownAs = { prose: true, redactor: context.redactor };
  const edited = applyEdits(before, edits, shownAs);
  const limit = Number(definition("Body").maxLength);
  if (Array.from(edited).length > limit)
    throw invalidArguments(`The edits make the body longer than GitHub's limit of ${limit} characters`);
  return { body: edited, shownBody: applyEdits(stripInvisible(before), edits, shownAs) };
}
