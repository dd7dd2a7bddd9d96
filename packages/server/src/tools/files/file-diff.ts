import { textDiff } from "../shared/text-diff.ts";
import { textOf } from "./blob.ts";
import { type FileChange, formerOf, type Version } from "./file-change.ts";
import { MODES } from "./tree.ts";

/** A change as git would show it. */
export function fileDiff(change: FileChange): string {
  const { path, source, after } = change;
  const before = formerOf(change);
  const verb = source?.isMoved ? "rename" : "copy";
  const header = [
    `diff --git a/${source?.path ?? path} b/${path}`,
    ...modeLines(before, after),
    ...(source ? [`${verb} from ${source.path}`, `${verb} to ${path}`] : []),
  ];
  return `${header.join("\n")}\n${before?.sha === after?.sha ? "" : contentDiff({ ...change, before })}`;
}

function modeLines(before: Version | undefined, after: Version | undefined): string[] {
  if (!before) return [`new file mode ${after?.mode}`];
  if (!after) return [`deleted file mode ${before.mode}`];
  return before.mode === after.mode ? [] : [`old mode ${before.mode}`, `new mode ${after.mode}`];
}

function contentDiff({ path, source, before, after }: FileChange): string {
  const [from, to] = [before, after].map((side) => side?.bytes && textOf(side.bytes));
  const notes = [
    before && from === undefined ? `Old content, not shown: ${describe(before)}\n` : "",
    after && to === undefined ? `New content, not shown: ${describe(after)}\n` : "",
  ];
  return notes.join("") + (from === undefined && to === undefined ? "" : textDiff(path, from, to, source?.path));
}

function describe({ mode, sha, size, bytes, isBinary }: Version): string {
  if (mode === MODES.submodule) return `a submodule at ${sha}`;
  return `${size} bytes${bytes || isBinary ? " that are not UTF-8 text" : ""}, blob ${sha}`;
}
