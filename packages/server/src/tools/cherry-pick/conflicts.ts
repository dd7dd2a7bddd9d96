import { Failure } from "@hubward/core/internal";
import type { Context } from "../../operation.ts";
import { mergeTexts } from "./merge-text.ts";
import type { Conflict, Sides } from "./merge-trees.ts";

const MAX_FILES = 50;
/** What the hunks may take of a result. Escaping makes them longer. */
const SHARE_OF_RESULT = 0.5;

/** The error for a pick, called `name`, that does not merge. */
export function conflictIn(name: string, conflicts: Conflict[], context: Context): Failure {
  const named = conflicts.slice(0, MAX_FILES);
  const room = Math.floor((context.maxResultBytes * SHARE_OF_RESULT) / named.length);
  const shown = named.map(({ path, problem, contents }) => {
    const hunks = contents && hunksOf(contents, context);
    return { path, problem, hunks: hunks && hunks.length > room ? `${hunks.slice(0, room)}\n[cut]` : hunks };
  });
  const files = conflicts.length === 1 ? "1 file" : `${conflicts.length} files`;
  return new Failure("conflict", `${name} conflicts with the branch in ${files}.`, {
    hint: "Nothing was written. Make the whole change with `push_files`, resolving `conflicts`, or tell the user.",
    details: { conflicts: shown },
  });
}

/** The texts are redacted before they are cut into hunks, since a part of a credential cannot be recognised. */
function hunksOf({ base, ours, theirs }: Sides<Buffer>, { redactor }: Context): string | undefined {
  const shown = (bytes: Buffer): string => redactor.redact(bytes.toString());
  const merged = mergeTexts(shown(base), shown(ours), shown(theirs));
  if (typeof merged === "string") return undefined;
  const ended = (text: string): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);
  const marked = merged.map(
    (part) =>
      `<<<<<<< branch, line ${part.line}\n${ended(part.ours)}||||||| base\n${ended(part.base)}=======\n${ended(part.theirs)}>>>>>>> change\n`,
  );
  return marked.join("");
}
