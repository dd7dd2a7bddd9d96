import { redact } from "@hubward/core/internal";
import type { Redactor } from "../../result/redactor.ts";
import { requireCredentialsKept } from "../../result/write-back.ts";
import { quoted } from "../pull-requests/patches.ts";
import { textDiff } from "../shared/text-diff.ts";
import { textOf } from "./blob.ts";
import { type FileChange, formerOf, type Version } from "./file-change.ts";
import { MODES } from "./tree.ts";

/** A change as git would show it. */
export function fileDiff(change: FileChange, redactor: Redactor): string {
  const { path, source, after } = change;
  const before = formerOf(change);
  const verb = source?.isMoved ? "rename" : "copy";
  const header = [
    `diff --git ${quoted(`a/${source?.path ?? path}`)} ${quoted(`b/${path}`)}`,
    ...modeLines(before, after),
    ...(source ? [`${verb} from ${quoted(source.path)}`, `${verb} to ${quoted(path)}`] : []),
  ];
  return `${header.join("\n")}\n${before?.sha === after?.sha ? "" : contentDiff({ ...change, before }, redactor)}`;
}

function modeLines(before: Version | undefined, after: Version | undefined): string[] {
  if (!before) return [`new file mode ${after?.mode}`];
  if (!after) return [`deleted file mode ${before.mode}`];
  return before.mode === after.mode ? [] : [`old mode ${before.mode}`, `new mode ${after.mode}`];
}

function contentDiff({ path, source, before, after }: FileChange, redactor: Redactor): string {
  const [from, to] = [before, after].map((side) => side?.bytes && textOf(side.bytes));
  const notes = [
    before && from === undefined ? `Old content, not shown: ${describe(before)}\n` : "",
    after && to === undefined ? `New content, not shown: ${describe(after)}\n` : "",
  ];
  const diff = from === undefined && to === undefined ? "" : textDiff(path, from, to, source?.path);
  // A hunk from the middle of a private key has nothing by which it could be recognised later.
  const keys = from && to ? [from, to].flatMap((text) => linesOfKeys(text, redactor)) : [];
  // The gate looks for this in the diff, where it would no longer show.
  if (keys.length > 0) requireCredentialsKept(from ?? "", to ?? "", redactor);
  return notes.join("") + (keys.length > 0 ? redact(diff, [...new Set(keys)]) : diff);
}

function linesOfKeys(text: string, redactor: Redactor): string[] {
  const keys = redactor.find(text).filter(({ hidden }) => hidden.length > 1);
  return keys.flatMap(({ hidden }) => hidden.map(({ start, end }) => text.slice(start, end)));
}

function describe({ mode, sha, size, bytes, isBinary }: Version): string {
  if (mode === MODES.submodule) return `a submodule at ${sha}`;
  return `${size} bytes${bytes || isBinary ? " that are not UTF-8 text" : ""}, blob ${sha}`;
}
